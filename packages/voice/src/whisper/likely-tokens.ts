import type { Step } from './network.ts';
import { bestToken, type Search } from './search.ts';

/** A token that is this much less likely than the best is not looked at. */
const UNLIKELY = 11;
const MAX_TOKENS = 200;
/** Thousands of tokens can be likely, so they are counted in bands of log-probability, and only the top bands are sorted. */
const BANDS_PER_UNIT = 8;

const known = new WeakMap<Step, number[]>();

/** The lowest log-probability that `MAX_TOKENS` of the tokens reach, to the nearest band below. */
function floorIn(next: Float32Array, end: number, top: number): number {
  const counts = new Int32Array(UNLIKELY * BANDS_PER_UNIT);
  for (let token = 0; token < end; token++) {
    const behind = top - (next[token] as number);
    if (behind < UNLIKELY) (counts[(behind * BANDS_PER_UNIT) | 0] as number)++;
  }
  let total = 0;
  for (const [band, count] of counts.entries()) {
    total += count;
    if (total > MAX_TOKENS) return top - (band + 1) / BANDS_PER_UNIT;
  }
  return top - UNLIKELY;
}

function tokensAbove(next: Float32Array, end: number, floor: number): number[] {
  const tokens: number[] = [];
  for (let token = 0; token < end; token++) if ((next[token] as number) >= floor) tokens.push(token);
  return tokens;
}

/** The tokens that may follow a step, the best first. The end is among them only if it is the best. */
export function likelyTokens(step: Step, vocabulary: Search['vocabulary'], mayEnd: boolean): number[] {
  const { next } = step;
  let likely = known.get(step);
  if (likely) return likely;
  const best = bestToken(next, vocabulary, mayEnd);
  const floor = floorIn(next, vocabulary.end, next[best] as number);
  const others = tokensAbove(next, vocabulary.end, floor).filter((token) => token !== best);
  likely = [best, ...others.sort((a, b) => (next[b] as number) - (next[a] as number)).slice(0, MAX_TOKENS)];
  known.set(step, likely);
  return likely;
}
