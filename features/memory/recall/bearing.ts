import type { Source } from './passage-vectors.ts';
import type { Request } from './request.ts';

/** How well one text matches a request. */
export interface Match {
  source: Source;
  /** How many texts it was picked from. */
  among: number;
  similarity: number;
  /** The share of the request's words that it has, and the same with a discount for its length. */
  coverage: number;
  words: number;
}

const WORD_WEIGHT = 0.3;
/** The few words of a shorter request meet in some text by chance. */
const TELLING_CHARACTERS = 50;
const MAX_KEYWORDS = 2;
const UNASKED_REPLY_DISCOUNT = 0.15;
const RECOLLECTING_BONUS = 0.1;

/** The more texts there are, the nearer the nearest of them comes by chance. */
const chanceAmong = (texts: number): number => Math.min(0.52, 0.09 + 0.07 * Math.log(Math.max(texts, 10)));

/** Whether a match is better than an unrelated request would find. Unless one is, nothing is recalled. */
export function bearsOn({ subject, asksForReply, period }: Request, match: Match): boolean {
  const { source, among, similarity, coverage, words } = match;
  if (coverage > 0.99 && subject.trim().split(/\s+/).length <= MAX_KEYWORDS) return true;
  const strength =
    similarity +
    WORD_WEIGHT * words * Math.min(1, subject.length / TELLING_CHARACTERS) +
    (asksForReply || period ? RECOLLECTING_BONUS : 0) -
    (source === 'assistant' && !asksForReply ? UNASKED_REPLY_DISCOUNT : 0);
  return strength >= chanceAmong(among);
}
