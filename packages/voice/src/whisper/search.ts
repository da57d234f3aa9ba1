import { isLooping } from './loops.ts';
import type { Decoder, Step } from './network.ts';
import type { Tokens } from './tokens.ts';

/** After a draft has proved wrong once, only this much more of it is worth checking at a time. */
const RESUMED_DRAFT_TOKENS = 8;

export interface Search {
  decoder: Decoder;
  vocabulary: Pick<Tokens, 'end' | 'suppressed'>;
  /** The last token before the text, and then the draft, which is a guess at it. */
  fed: Step[];
  maxTokens: number;
  signal?: AbortSignal;
}

export interface Found {
  tokens: number[];
  /** The step before each token, then the one before the end if it was reached. */
  steps: Step[];
  ended: boolean;
}

/** One for each token, then one for the end if it was reached. */
export const logProbsOf = ({ tokens, steps }: Found, end: number): number[] =>
  steps.map(({ next }, index) => next[tokens[index] ?? end] as number);

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Greedy decoding. A draft changes only how many passes it takes: each of its tokens stays if it is the best anyway. */
export async function search({ decoder, vocabulary, fed, maxTokens, signal }: Search): Promise<Found> {
  const draft = fed.slice(1).map(({ token }) => token);
  const tokens: number[] = [];
  const steps: Step[] = [];
  for (let guessed = fed; ; ) {
    for (const [index, step] of guessed.entries()) {
      const token = bestToken(step.next, vocabulary, tokens.length > 0);
      steps.push(step);
      if (token === vocabulary.end) return { tokens, steps, ended: true };
      tokens.push(token);
      if (tokens.length >= maxTokens || isLooping(tokens)) return { tokens, steps, ended: false };
      if (token !== guessed[index + 1]?.token) break;
    }
    signal?.throwIfAborted();
    const last = tokens.at(-1) as number;
    const resumeAt = draft.indexOf(last, Math.max(0, tokens.length - RESUMED_DRAFT_TOKENS / 2)) + 1;
    const room = Math.min(RESUMED_DRAFT_TOKENS, maxTokens - tokens.length);
    const guess = resumeAt > 0 ? draft.slice(resumeAt, resumeAt + room) : [];
    [guessed = []] = await decoder.feed([{ after: steps.at(-1), tokens: [last, ...guess] }]);
  }
}

export function bestToken(row: Float32Array, { end, suppressed }: Search['vocabulary'], mayEnd: boolean): number {
  for (const token of suppressed) row[token] = Number.NEGATIVE_INFINITY;
  let best = 0;
  let bestLogProb = Number.NEGATIVE_INFINITY;
  for (let token = mayEnd ? end : end - 1; token >= 0; token--) {
    if ((row[token] as number) > bestLogProb) [best, bestLogProb] = [token, row[token] as number];
  }
  return best;
}
