import { sql } from 'kysely';
import { json } from '#db/storable';
import { FORGOTTEN } from '#protocol/forgotten';
import { sentencesOf } from '../words.ts';
import { type Erasure, inOwnConversation, inScope, mayTell } from './erasure.ts';
import type { Cut } from './messages.ts';
import { redact, redactJson } from './secret.ts';

/** How many of its first request's characters a conversation's title is sure to repeat. */
const TITLE_START = 40;

export const mentions = ({ secret }: Erasure, text: string): boolean =>
  sentencesOf(text).some((one) => secret.tells(one));

export interface ErasedReceipt {
  id: string;
  turnId: string;
  tool: string;
}

/**
 * Redacts the receipts that state the secret, and returns them. In the turns of `inView`, the turn's own test decides.
 * Those that `whole` names, by their own id or their turn's, keep no text.
 */
export async function eraseReceipts(
  erasure: Erasure,
  {
    inView = new Map(),
    whole = new Set(),
  }: { inView?: Map<string, (sentence: string) => boolean>; whole?: Set<string> },
): Promise<ErasedReceipt[]> {
  const { db, secret } = erasure;
  const { rows } = await sql<ErasedReceipt & { texts: unknown[] }>`
    select r.id, r.turn_id, r.tool, jsonb_build_array(arguments, say, data) as texts
    from receipt_texts join receipts r on r.id = receipt_id join turns t on t.id = r.turn_id
    join conversations c on c.id = t.conversation_id
    where ${inScope(erasure, 'c.session_id')} and (
      r.turn_id = any (${[...inView.keys(), ...whole]}::uuid[]) or r.id = any (${[...whole]}::uuid[])
      or ${mayTell(erasure, sql`concat(arguments, say, data)`)})`.execute(db);
  const erased: ErasedReceipt[] = [];
  for (const { id, turnId, tool, texts } of rows) {
    const mustGo = (one: string): boolean => secret.tells(one) || (inView.get(turnId)?.(one) ?? false);
    const isWhole = whole.has(turnId) || whole.has(id);
    const [input, say, data] = isWhole ? [{}, null, null] : (redactJson(texts, mustGo) as unknown[]);
    if (json([input, say, data]) === json(texts)) continue;
    await sql`
      update receipt_texts set arguments = ${json(input)}, say = ${say}, data = ${json(data)}
      where receipt_id = ${id}`.execute(db);
    // The user can no longer see what they would be approving.
    await sql`update receipts set expires_at = now() where id = ${id} and status = 'awaiting-approval'`.execute(db);
    erased.push({ id, turnId, tool });
  }
  return erased;
}

/** A trace holds whole prompts, so it goes whole. A step's text is also in its turn's reply, if it was said. */
export async function eraseWorkings({ db }: Erasure, turnIds: string[]): Promise<void> {
  await sql`
    update traces set trace = 'null', error = null
    where turn_id = any (${turnIds}::uuid[]) and (trace <> 'null' or error is not null)`.execute(db);
  await sql`
    update steps set step = step || '{"text": ""}'
    where step ->> 'text' <> '' and attempt_id in (select id from attempts where turn_id = any (${turnIds}::uuid[]))`.execute(
    db,
  );
}

/** A conversation with no title takes its next request as one. */
export async function eraseTitles(erasure: Erasure, cuts: Cut[]): Promise<void> {
  const { db } = erasure;
  const { rows } = await sql<{ id: string; title: string }>`
    select id, title from conversations where title is not null and ${inScope(erasure, 'session_id')}
      and (id = any (${cuts.map((cut) => cut.conversationId)}::uuid[]) or ${mayTell(erasure, sql`title`)})`.execute(db);
  const start = (text: string): string => text.replace(/\s+/g, ' ').slice(0, TITLE_START);
  const starts = new Set(cuts.map(({ conversationId, text }) => conversationId + start(text)));
  const ids = rows
    .filter(({ id, title }) => starts.has(id + start(title)) || mentions(erasure, title))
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

/** What was announced when a reminder or a timer came due. Those that `whole` names keep no text. Returns their ids. */
export async function eraseDeliveries(erasure: Erasure, whole: string[]): Promise<string[]> {
  const { db, secret } = erasure;
  const { rows } = await sql<{ id: string; text: string; announcement: string | null }>`
    select id, text, announcement from deliveries where id = any (${whole}::uuid[])
      or ${mayTell(erasure, sql`concat(text, announcement)`)} and ${inOwnConversation(erasure)}`.execute(db);
  const held = rows.filter(
    ({ id, text, announcement }) => whole.includes(id) || mentions(erasure, `${text}\n${announcement ?? ''}`),
  );
  for (const { id, text, announcement } of held) {
    if (whole.includes(id) || mentions(erasure, text)) {
      await sql`
        update deliveries set text = ${FORGOTTEN}, announcement = ${FORGOTTEN}, seen = true, to_post = false
        where id = ${id}`.execute(db);
    } else if (announcement) {
      const left = redact(announcement, (one) => secret.tells(one));
      await sql`update deliveries set announcement = ${left} where id = ${id}`.execute(db);
    }
  }
  return held.map(({ id }) => id);
}
