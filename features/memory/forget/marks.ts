import { z } from 'zod';
import type { DataHooks } from '#agent/index';
import type { Db } from '#db/database';
import { sha256 } from '#runtime/sha256';
import { sentencesOf } from '../words.ts';
import type { Erasure } from './erasure.ts';
import { type Cut, readMessages } from './messages.ts';
import { redact } from './secret.ts';

/** Names something to erase without any of its text, so that it can be stored. */
export const markSchema = z.object({
  /** `fact`, `message`, `receipt` or the kind of a feature's rows. A mark of a kind that no feature has erases nothing. */
  kind: z.string(),
  id: z.guid(),
  /** For a message, the digests of the sentences that stay. */
  kept: z.array(z.string()).optional(),
});
export type Mark = z.infer<typeof markSchema>;

const sentenceDigest = (sentence: string): string => sha256(sentence.trim()).slice(0, 12);

export const idsOf = (marks: Mark[], kind: string): string[] =>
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

/** Erases the marked things of the other features. Returns how many there were. */
export async function eraseMarked(db: Db, marks: Mark[], hooks: DataHooks[]): Promise<number> {
  let count = 0;
  for (const { kind, erase } of hooks.flatMap(({ things }) => things ?? [])) {
    const ids = idsOf(marks, kind);
    if (ids.length > 0) count += await erase(db, ids);
  }
  return count;
}
