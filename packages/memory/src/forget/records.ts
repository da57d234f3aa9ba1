import { sql } from 'kysely';
import { json } from '#db/storable';
import { FORGOTTEN } from '#protocol/memory-words';
import { sentencesOf } from '../words.ts';
import { type Erasure, inScope, mayTell } from './erasure.ts';
import type { Cut } from './messages.ts';
import { redact, redactJson } from './secret.ts';

/** How many of its first request's characters a conversation's title is sure to repeat. */
const TITLE_START = 40;

export const mentions = ({ secret }: Erasure, text: string): boolean =>
  sentencesOf(text).some((one) => secret.tells(one));

/**
 * Redacts receipts, and returns their turns. Those of the turns that `saw` the secret need only hint at it, and those
 * of the turns that go `whole` keep no text.
 */
export async function eraseReceipts(erasure: Erasure, saw: Set<string>, whole = new Set<string>()): Promise<string[]> {
  const { db, secret } = erasure;
  const { rows } = await sql<{ id: string; turnId: string; tool: string; texts: unknown[] }>`
    select r.id, r.turn_id, r.tool, jsonb_build_array(arguments, say, data) as texts
    from receipt_texts join receipts r on r.id = receipt_id join turns t on t.id = r.turn_id
    join conversations c on c.id = t.conversation_id
    where ${inScope(erasure, 'c.session_id')}
      and (r.turn_id = any (${[...saw]}::uuid[]) or ${mayTell(erasure, sql`concat(arguments, say, data)`)})`.execute(
    db,
  );
  const turnIds: string[] = [];
  for (const { id, turnId, tool, texts } of rows) {
    const mustGo = saw.has(turnId) || tool === 'memory_search' ? secret.hints : (one: string) => secret.tells(one);
    const [input, say, data] = whole.has(turnId) ? [{}, null, null] : (redactJson(texts, mustGo) as unknown[]);
    if (json([input, say, data]) === json(texts)) continue;
    await sql`
      update receipt_texts set arguments = ${json(input)}, say = ${say}, data = ${json(data)}
      where receipt_id = ${id}`.execute(db);
    // The user can no longer see what they would be approving.
    await sql`update receipts set expires_at = now() where id = ${id} and status = 'awaiting-approval'`.execute(db);
    turnIds.push(turnId);
  }
  return turnIds;
}

/** A trace holds whole prompts, so it goes whole. A step's text is also in its turn's reply, if it was said. */
export async function eraseWorkings({ db }: Erasure, turnIds: string[]): Promise<void> {
  await sql`update traces set trace = 'null', error = null where turn_id = any (${turnIds}::uuid[])`.execute(db);
  await sql`
    update steps set step = step || '{"text": ""}'
    where attempt_id in (select id from attempts where turn_id = any (${turnIds}::uuid[]))`.execute(db);
}

/** A conversation with no title takes its next request as one. */
export async function eraseTitles(erasure: Erasure, cuts: Cut[]): Promise<void> {
  const { db } = erasure;
  const { rows } = await sql<{ id: string; title: string }>`
    select id, title from conversations where title is not null and ${inScope(erasure, 'session_id')}
      and (id = any (${cuts.map((cut) => cut.conversationId)}::uuid[]) or ${mayTell(erasure, sql`title`)})`.execute(db);
  const start = (text: string): string => text.replace(/\s+/g, ' ').slice(0, TITLE_START);
  const starts = new Set(cuts.map(({ conversationId, text }) => conversationId + start(text)));
  const cutFrom = new Set(cuts.map(({ conversationId }) => conversationId));
  const ids = rows
    .filter(
      ({ id, title }) =>
        starts.has(id + start(title)) || (cutFrom.has(id) ? erasure.secret.hints(title) : mentions(erasure, title)),
    )
    .map(({ id }) => id);
  await sql`update conversations set title = null where id = any (${ids}::uuid[])`.execute(db);
}

/** Lessons and examples that an erased request taught, or that give the secret away in any of their versions. */
export async function eraseLessons(erasure: Erasure, cuts: Cut[]): Promise<void> {
  const { rows } = await sql<{ id: string; texts: string }>`
    select id, concat(text, chr(10), earlier) as texts from lessons
    where ${mayTell(erasure, sql`concat(text, earlier)`)}`.execute(erasure.db);
  const ids = rows.filter(({ texts }) => mentions(erasure, texts)).map(({ id }) => id);
  await sql`
    delete from lessons
    where id = any (${ids}::uuid[]) or message_id = any (${cuts.map(({ id }) => id)}::uuid[])`.execute(erasure.db);
}

/** Reminders, list items and timers' names. Returns how many reminders and items were removed for it. */
export async function eraseEveryday(erasure: Erasure): Promise<number> {
  const { db, secret } = erasure;
  const own = sql`conversation_id in (select id from conversations where ${inScope(erasure, 'session_id')})`;
  async function telling(table: string, column: string, scope = own): Promise<{ id: string; text: string }[]> {
    const { rows } = await sql<{ id: string; text: string }>`
      select id, ${sql.ref(column)} as text from ${sql.table(table)}
      where ${mayTell(erasure, sql.ref(column))} and ${scope}`.execute(db);
    return rows.filter(({ text }) => mentions(erasure, text));
  }

  const [reminders, items] = [await telling('reminders', 'text'), await telling('list_items', 'text', sql`true`)];
  for (const { id } of reminders) await sql`delete from reminders where id = ${id}`.execute(db);
  for (const { id } of items) await sql`delete from list_items where id = ${id}`.execute(db);
  for (const { id } of await telling('timers', 'name'))
    await sql`update timers set name = null where id = ${id}`.execute(db);
  for (const { id } of await telling('deliveries', 'text')) {
    await sql`
      update deliveries set text = ${FORGOTTEN}, announcement = ${FORGOTTEN}, seen = true, to_post = false
      where id = ${id}`.execute(db);
  }
  for (const { id, text } of await telling('deliveries', 'announcement')) {
    await sql`update deliveries set announcement = ${redact(text, secret.hints)} where id = ${id}`.execute(db);
  }
  return reminders.length + items.length;
}
