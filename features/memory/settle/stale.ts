import { sql } from 'kysely';
import type { Db } from '#db/database';
import { inScope, mayTell } from '../forget/erasure.ts';
import { type Secret, secretOf } from '../forget/secret.ts';
import type { Fact } from '../tables.ts';
import { keyWords, sentencesOf } from '../words.ts';

/** Whether a message states a fact, or is a reply that gives its value. */
export const gives = (secret: Secret, { role, text }: { role?: string; text: string }): boolean =>
  sentencesOf(text).some((sentence) => secret.holds(sentence) || (role === 'assistant' && secret.echoes(sentence, '')));

const NAME_OR_NUMBER = /(?<=\s)\p{Lu}\p{L}{2,}|\S*\p{Nd}{2}\S*/gu;
const wordsOf = (text: string): string[] => [...keyWords(text), ...keyWords(text.replace(/(?<=\d)[ ,.-]+(?=\d)/g, ''))];

/**
 * For a reply, the replaced facts whose value it gives, and those that it may rest on: it has a name or a number of theirs,
 * or was written with them in view. That finds a reply which was written after the replacement, or has only a part of a value.
 */
export function restsOn(
  reply: { text: string; at: Date; saw: string[] },
  { replaced, holding }: { replaced: Fact[]; holding: Fact[] },
): { given: string[]; isDerived: boolean } {
  const said = wordsOf(reply.text);
  const versions = [...replaced, ...holding];
  const found = replaced
    .filter((old) => old.at <= reply.at && wordsOf(old.text).some((word) => said.includes(word)))
    .map((old) => {
      const kept = wordsOf(versions.find(({ id }) => id === old.replacedBy)?.text ?? '');
      const hasLost = (text: string): boolean =>
        wordsOf(text).some((word) => said.includes(word) && !kept.includes(word));
      return {
        id: old.id,
        isGiven: hasLost(old.text) && gives(secretOf([old.text]), { role: 'assistant', text: reply.text }),
        isHinted: hasLost(old.text.match(NAME_OR_NUMBER)?.join(' ; ') ?? ''),
      };
    });
  return {
    given: found.filter(({ isGiven }) => isGiven).map(({ id }) => id),
    isDerived: found.some(({ isHinted }) => isHinted) || replaced.some(({ id }) => reply.saw.includes(id)),
  };
}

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
