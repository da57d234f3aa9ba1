import { sql } from 'kysely';
import type { Db } from '#db/database';
import { inScope, mayTell } from '../forget/erasure.ts';
import { type Secret, secretOf } from '../forget/secret.ts';
import type { Fact } from '../tables.ts';
import { sentencesOf } from '../words.ts';

/** Whether a message states a fact, or is a reply that gives its value. */
export const gives = (secret: Secret, { role, text }: { role?: string; text: string }): boolean =>
  sentencesOf(text).some((sentence) => secret.holds(sentence) || (role === 'assistant' && secret.echoes(sentence, '')));

/** Notes the messages that gave a fact before it was replaced, so that recall need not look for them. */
export async function markStale(db: Db, old: Fact, successor: Fact): Promise<void> {
  const sought = { db, sessionId: old.sessionId, secret: secretOf([old.text]) };
  const { rows } = await sql<{ id: string; role: string; text: string }>`
    select id, role, text from messages
    where ${inScope(sought, 'session_id')} and at < ${successor.at}
      and (${successor.sourceId}::uuid is null or turn_id is distinct from ${successor.sourceId})
      and (id = ${old.sourceId} or ${mayTell(sought, sql`text`)})`.execute(db);
  const ids = rows
    .filter((message) => message.id === old.sourceId || gives(sought.secret, message))
    .map(({ id }) => id);
  await sql`insert into memory_stale select unnest(${ids}::uuid[]), ${old.id} on conflict do nothing`.execute(db);
}
