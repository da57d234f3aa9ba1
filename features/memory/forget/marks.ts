import { sql } from 'kysely';
import { z } from 'zod';
import type { Db } from '#db/database';
import { sha256 } from '#runtime/sha256';
import { sentencesOf } from '../words.ts';
import type { Erasure } from './erasure.ts';
import { type Cut, readMessages } from './messages.ts';
import { redact } from './secret.ts';

/** Names something to erase without any of its text, so that it can be stored. */
export const markSchema = z.object({
  kind: z.enum(['fact', 'reminder', 'item', 'timer', 'lesson', 'message', 'receipt', 'delivery']),
  id: z.guid(),
  /** For a message, the digests of the sentences that stay. */
  kept: z.array(z.string()).optional(),
});
export type Mark = z.infer<typeof markSchema>;

const sentenceDigest = (sentence: string): string => sha256(sentence.trim()).slice(0, 12);

export const idsOf = (marks: Mark[], kind: Mark['kind']): string[] =>
  marks.filter((mark) => mark.kind === kind).map(({ id }) => id);

export const markOfCut = ({ id, left }: Pick<Cut, 'id' | 'left'>): Mark => ({
  kind: 'message',
  id,
  kept: sentencesOf(left).map(sentenceDigest),
});

/** What a mark leaves of its message's text. */
export const keptBy = (mark: Mark | undefined, text: string): string =>
  redact(text, (one) => one.trim() !== '' && !mark?.kept?.includes(sentenceDigest(one)));

export async function markedCuts(erasure: Erasure, marks: Mark[]): Promise<Cut[]> {
  const byId = new Map(marks.filter(({ kind }) => kind === 'message').map((mark) => [mark.id, mark]));
  const messages = await readMessages(erasure, [...byId.keys()]);
  return messages.map((message) => ({ ...message, left: keptBy(byId.get(message.id), message.text) }));
}

/** Removes the reminders, list items and lessons, and the timers' names. Returns how many there were. */
export async function removeMarked(db: Db, marks: Mark[]): Promise<number> {
  const { rows } = await sql`
    with reminders as (delete from reminders where id = any (${idsOf(marks, 'reminder')}::uuid[]) returning id),
      items as (delete from list_items where id = any (${idsOf(marks, 'item')}::uuid[]) returning id),
      lessons as (delete from lessons where id = any (${idsOf(marks, 'lesson')}::uuid[]) returning id),
      timers as (update timers set name = null where id = any (${idsOf(marks, 'timer')}::uuid[]) returning id)
    table reminders union all table items union all table lessons union all table timers`.execute(db);
  return rows.length;
}
