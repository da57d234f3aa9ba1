import type { Candidate } from './candidates.ts';
import { similarities } from './passage-vectors.ts';
import type { Source } from './passages.ts';
import type { Request } from './request.ts';

/** Something has to be this relevant, or nothing is recalled. */
export const MIN_BEST_RELEVANCE = 0.5;
/** Once something is, weaker matches come along, since an answer often has several parts. */
export const relevanceFloor = (best: number): number => Math.max(0.28, Math.min(best, 1) / 3);

/** A text counts by its best passage, and for a little less when the whole of it is about something else. */
const ASIDE_SHARE = 0.3;
const MAX_ASIDE_DISCOUNT = 0.05;
const WORD_WEIGHT = 0.55;
/** An unknown similarity is estimated from the words, so that about a third of them are then enough. */
const SIMILARITY_PER_COVERAGE = 0.6;
const TYPICAL_WORDS = 40;
const PERIOD_BONUS = 0.2;

/** BM25's discount for length: a long text has many words by chance. */
const brevity = (words: number): number => 2.2 / (1.6 + (0.6 * words) / TYPICAL_WORDS);

function similarity({ vector }: Request, { vectors }: Candidate): number | undefined {
  if (!vector || !vectors) return undefined;
  const each = similarities(vector, vectors);
  const best = Math.max(...each);
  return best - Math.min(MAX_ASIDE_DISCOUNT, ASIDE_SHARE * (best - (each[0] as number)));
}

/** 1 within the request's period, and a half shortly after it, when people still tell of what happened then. */
function timeliness({ period }: Request, at: Date): number {
  if (!period || at < period.from) return 0;
  return at < period.to ? 1 : at < period.toldBy ? 0.5 : 0;
}

/** How much a text has to do with the request, on about the scale of a cosine. */
export function relevance(request: Request, candidate: Candidate): number {
  const words = candidate.coverage * brevity(candidate.words);
  const fused = (similarity(request, candidate) ?? SIMILARITY_PER_COVERAGE * words) + WORD_WEIGHT * words;
  const timely = timeliness(request, candidate.at);
  if (request.browses) return timely === 1 ? MIN_BEST_RELEVANCE + Math.max(0, fused) / 10 : 0;
  // A text with every word of the request counts, however long it is.
  const least = candidate.coverage > 0.99 ? MIN_BEST_RELEVANCE + fused / 10 : -1;
  // Time strengthens a match, and makes none.
  return Math.max(least, fused + timely * Math.min(PERIOD_BONUS, Math.max(0, fused) / 2));
}

/** Facts count for more than chat, and the user's words for more than replies, unless a reply is what is asked for. */
export function sourceBonus(request: Request, source: Source): number {
  return { fact: 0.2, user: 0, assistant: request.asksForReply ? 0.08 : -0.22 }[source];
}

/**
 * People tell about themselves in the first person, and give the background when they open a conversation.
 * A message whose facts have all been replaced is out of date.
 */
export function textBonus(row: { source: Source; text: string; opens: boolean; superseded: boolean }): number {
  if (row.source !== 'user') return 0;
  return (/\b(?:I|my|we|our)\b/i.test(row.text) ? 0 : -0.06) + (row.opens ? 0.06 : 0) - (row.superseded ? 0.15 : 0);
}
