import { sql } from 'kysely';
import { json } from '#db/storable';
import { type Erasure, inScope, mayTell, mentions } from './erasure.ts';
import type { Cut } from './messages.ts';
import { redactJson } from './secret.ts';

/** How many of its first request's characters a conversation's title is sure to repeat. */
const TITLE_START = 40;

interface ErasedReceipt {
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

/** Erases the turns' traces, which hold whole prompts, and the text of their steps, which their replies repeat. */
export async function eraseTraces({ db }: Erasure, turnIds: string[]): Promise<void> {
  await sql`
    update traces set trace = 'null', error = null
    where turn_id = any (${turnIds}::uuid[]) and (trace <> 'null' or error is not null)`.execute(db);
  await sql`
    update steps set step = step || '{"text": ""}'
    where step ->> 'text' <> '' and attempt_id in (select id from attempts where turn_id = any (${turnIds}::uuid[]))`.execute(
    db,
  );
}

/** Clears the titles that mention the secret or repeat a cut message. Such a conversation's next request becomes its title. */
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
