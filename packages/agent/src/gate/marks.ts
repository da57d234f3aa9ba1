import { sql } from 'kysely';
import type { Db } from '#db/database';
import { normalisedWords } from '#language/words';
import { sha256 } from '#runtime/sha256';
import { holderOf, phrasesOf, runsUpTo } from './phrases.ts';

// Stored text is known again by its phrases, so a mark follows it through any table, sentence or undo. Marks are digests,
// which hold no text that forgetting would have to erase.

const MARKED_WORDS = 4;
/** This many words may be an instruction in other words. Fewer are marked only if outside text has them. */
const REWORDED_WORDS = 3;
const DIGEST_CHARACTERS = 12;

const digestOf = (phrase: string): string => sha256(phrase).slice(0, DIGEST_CHARACTERS);
const phrasesIn = (texts: string[]): string[] => texts.flatMap((one) => phrasesOf(normalisedWords(one), MARKED_WORDS));

/**
 * Notes whose words a change has stored. Those that the user said lose their marks. After outside text, the others are
 * marked and returned.
 */
export async function markStored(
  tx: Db,
  texts: string[],
  { request, outside }: { request: string; outside: string[] },
): Promise<string[]> {
  const isOwn = holderOf([request]);
  const phrases = phrasesIn(texts);
  const wasRead = holderOf(outside);
  const isTaken = (phrase: string): boolean =>
    !isOwn(phrase) && (phrase.split(' ').length >= REWORDED_WORDS || wasRead(phrase));
  const [own, taken] = [phrases.filter(isOwn), outside.length > 0 ? phrases.filter(isTaken) : []];
  if (own.length + taken.length === 0) return [];
  await sql`
    with cleared as (delete from outside_marks where digest = any (${own.map(digestOf)}::text[]))
    insert into outside_marks select unnest(${taken.map(digestOf)}::text[]) on conflict do nothing`.execute(tx);
  return taken;
}

/** The phrases of these texts that were stored from outside text. */
export async function markedIn(db: Db, texts: string[]): Promise<string[]> {
  if (texts.length === 0 || (await sql`select from outside_marks limit 1`.execute(db)).rows.length === 0) return [];
  const phrases = new Set(
    texts.flatMap((text) => Array.from(runsUpTo(normalisedWords(text), MARKED_WORDS), ({ phrase }) => phrase)),
  );
  const byDigest = new Map([...phrases].map((phrase) => [digestOf(phrase), phrase]));
  const { rows } = await sql<{ digest: string }>`
    select digest from outside_marks where digest = any (${[...byDigest.keys()]}::text[])`.execute(db);
  return rows.flatMap(({ digest }) => byDigest.get(digest) ?? []);
}
