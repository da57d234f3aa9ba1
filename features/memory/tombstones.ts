import { sql } from 'kysely';
import type { Db } from '#db/database';
import { sha256 } from '#runtime/sha256';
import './tables.ts';
import { keyWords, sentencesOf } from './words.ts';

/** The same for "my door code is 4471" and "The door code's 4471". */
export const digestOf = (text: string): string => sha256(keyWords(text).sort().join(' '));

export const digestsOf = (statements: string[]): string[] => [
  ...new Set(statements.filter((text) => keyWords(text).length > 0).map(digestOf)),
];

/** A null `sessionId` leaves them for every session. */
export async function leaveTombstones(db: Db, sessionId: string | null, digests: string[]): Promise<void> {
  await sql`insert into memory_tombstones select ${sessionId}, unnest(${digests}::text[]) on conflict do nothing`.execute(
    db,
  );
}

/** Whether a text, or one of its sentences, is something that the user had Sayso forget in this session. */
export async function forgottenIn(db: Db, sessionId: string): Promise<(text: string) => boolean> {
  const rows = await db
    .selectFrom('memoryTombstones')
    .select('digest')
    .where((where) => where('sessionId', '=', sessionId).or('sessionId', 'is', null))
    .execute();
  const digests = new Set(rows.map(({ digest }) => digest));
  return (text) => digests.size > 0 && [text, ...sentencesOf(text)].some((part) => digests.has(digestOf(part)));
}
