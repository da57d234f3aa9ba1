import { sql } from 'kysely';
import type { Db } from '#db/database';
import { FORGOTTEN } from '#protocol/index';
import { type Message, store, turnsOf } from './messages.ts';
import { eraseReceipts, eraseTraces } from './records.ts';
import { secretOf } from './secret.ts';

/** Each batch is one transaction, which the embedded database's other callers wait for. */
const MESSAGES_AT_ONCE = 200;

/** Unlike forgetting, this leaves no tombstone and keeps the facts that were saved from the text. */
async function eraseMessages(tx: Db, messages: Message[]): Promise<void> {
  const erasure = { db: tx, sessionId: null, secret: secretOf([]) };
  const turnIds = new Set(turnsOf(messages));
  const cuts = messages.map((message) => ({ ...message, left: FORGOTTEN }));
  await store(erasure, cuts);
  await eraseReceipts(erasure, { whole: turnIds });
  await eraseTraces(erasure, [...turnIds]);
  // A title repeats the first request that has any text left.
  const conversationIds = messages.filter(({ role }) => role === 'user').map(({ conversationId }) => conversationId);
  await sql`update conversations set title = null where id = any (${conversationIds}::uuid[])`.execute(tx);
  await sql`insert into memory_erasures default values`.execute(tx);
}

/** Erases the text of the ended turns and imported messages from before a time, and yields after each batch. */
export async function* expireHistory(db: Db, before: Date): AsyncGenerator<{ erased: number }> {
  for (let after = 0; ; ) {
    const { rows } = await sql<Omit<Message, 'text'> & { position: number; isDue: boolean }>`
      select id, position, turn_id, conversation_id, role,
        at < ${before} and text not in ('', ${FORGOTTEN})
          and (turn_id is null or (select ended_at is not null from turns where id = turn_id)) as is_due
      from messages where position > ${after} order by position limit ${MESSAGES_AT_ONCE}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    const due = rows.filter(({ isDue }) => isDue).map((row) => ({ ...row, text: '' }));
    if (due.length > 0) await db.transaction().execute((tx) => eraseMessages(tx, due));
    after = last.position;
    yield { erased: due.length };
  }
}
