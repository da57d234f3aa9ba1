import type { Step } from './network.ts';
import { bestToken, type Search } from './search.ts';

/** A token that is this much less likely than the best is not looked at. */
const UNLIKELY = 11;
const MAX_TOKENS = 200;

const known = new WeakMap<Step, number[]>();

/** The tokens that may follow a step, the best first. The end is among them only if it is the best. */
export function likelyTokens(step: Step, vocabulary: Search['vocabulary'], mayEnd: boolean): number[] {
  const { next } = step;
  let likely = known.get(step);
  if (likely) return likely;
  const best = bestToken(next, vocabulary, mayEnd);
  const floor = (next[best] as number) - UNLIKELY;
  const others: number[] = [];
  for (let token = 0, { end } = vocabulary; token < end; token++) {
    if ((next[token] as number) >= floor && token !== best) others.push(token);
  }
  likely = [best, ...others.sort((a, b) => (next[b] as number) - (next[a] as number)).slice(0, MAX_TOKENS)];
  known.set(step, likely);
  return likely;
}
