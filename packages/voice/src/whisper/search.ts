import { isLooping } from './loops.ts';
import type { Decoder } from './network.ts';
import type { Tokens } from './tokens.ts';

/** After a draft has proved wrong once, only this much more of it is worth checking at a time. */
const RESUMED_DRAFT_TOKENS = 8;

export interface Search {
  decoder: Decoder;
  vocabulary: Pick<Tokens, 'end' | 'suppressed'>;
  /** How many tokens the decoder holds before the text. */
  prefixLength: number;
  /** The guess that the decoder has been fed after them. */
  draft: readonly number[];
  /** What follows the prefix, and each token of the draft. */
  rows: Float32Array[];
  maxTokens: number;
  signal?: AbortSignal;
}

export interface Found {
  tokens: number[];
  /** One for each token, then one for the end if it was reached. */
  logProbs: number[];
  /** The decoder's predictions at the last two of those positions. */
  lastRows: Float32Array[];
  ended: boolean;
}

/** Greedy decoding. A draft changes only how many passes it takes: each of its tokens stays if it is the best anyway. */
export async function search(input: Search): Promise<Found> {
  const { decoder, vocabulary, prefixLength, draft, maxTokens, signal } = input;
  const tokens: number[] = [];
  const logProbs: number[] = [];
  let { rows } = input;
  let lastRows: Float32Array[] = [];
  let guess = draft;
  for (;;) {
    for (const [index, row] of rows.entries()) {
      const token = bestToken(row, vocabulary, tokens.length > 0);
      logProbs.push(row[token] as number);
      lastRows = [...lastRows.slice(-1), row];
      if (token === vocabulary.end) return { tokens, logProbs, lastRows, ended: true };
      tokens.push(token);
      if (tokens.length >= maxTokens || isLooping(tokens)) return { tokens, logProbs, lastRows, ended: false };
      if (token !== guess[index]) break;
    }
    signal?.throwIfAborted();
    const last = tokens.at(-1) as number;
    const resumeAt = draft.indexOf(last, Math.max(0, tokens.length - RESUMED_DRAFT_TOKENS / 2)) + 1;
    const room = Math.min(RESUMED_DRAFT_TOKENS, maxTokens - tokens.length);
    guess = resumeAt > 0 ? draft.slice(resumeAt, resumeAt + room) : [];
    const fed = [last, ...guess];
    rows = await decoder.feed({ kept: prefixLength + tokens.length - 1, tokens: fed, rows: [...fed.keys()] });
  }
}

function bestToken(row: Float32Array, { end, suppressed }: Search['vocabulary'], mayEnd: boolean): number {
  for (const token of suppressed) row[token] = Number.NEGATIVE_INFINITY;
  let best = 0;
  let bestLogProb = Number.NEGATIVE_INFINITY;
  for (let token = mayEnd ? end : end - 1; token >= 0; token--) {
    if ((row[token] as number) > bestLogProb) [best, bestLogProb] = [token, row[token] as number];
  }
  return best;
}
