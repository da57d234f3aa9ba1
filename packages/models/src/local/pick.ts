import type { LlamaContextSequence, Token } from 'node-llama-cpp';

/** Copying the whole vocabulary's probabilities out of llama.cpp would cost more than running the model. */
const SCORING = { generateNext: { probabilities: true, options: { temperature: 1, topK: 500, topP: 1 } } };
const UNLISTED_PROBABILITY = 1e-7;

/** A sequence, and the tokens that follow it. They are evaluated together, when the model next has a choice to make. */
export interface Draft {
  sequence: LlamaContextSequence;
  pending: Token[];
}

/** How likely each token is to come next. There must be a pending token. */
export async function nextTokenOdds({ sequence, pending }: Draft): Promise<(token: Token | undefined) => number> {
  const tokens = pending.splice(0);
  const outputs = await sequence.controlledEvaluate(
    tokens.map((token, index) => (index === tokens.length - 1 ? [token, SCORING] : token)),
  );
  const probabilities = outputs[tokens.length - 1]?.next.probabilities;
  return (token) => (token !== undefined && probabilities?.get(token)) || UNLISTED_PROBABILITY;
}

/**
 * Adds to the draft the text that the model prefers, and returns it. The model runs only where the texts diverge, so
 * none may be the start of another. `logPrior` favours some of them. `willingness` is how likely the model was to
 * keep to the texts by itself, where it was asked.
 */
export async function pick<Option extends { text: string; logPrior?: number }>(
  draft: Draft,
  options: Option[],
): Promise<{ option: Option; willingness: number }> {
  let willingness = 1;
  let left = options.map((option) => ({ option, tokens: draft.sequence.model.tokenize(option.text) }));
  for (let at = 0; ; at++) {
    const next = new Set(left.map(({ tokens }) => tokens[at]));
    const odds = next.size > 1 ? await nextTokenOdds(draft) : () => 1;
    const score = ({ option, tokens }: (typeof left)[number]): number =>
      Math.log(odds(tokens[at])) + (option.logPrior ?? 0);
    const best = left.reduce((one, other) => (score(other) > score(one) ? other : one));
    if (next.size > 1) willingness *= [...next].reduce((sum: number, token) => sum + odds(token), 0);
    const token = best.tokens[at];
    if (token === undefined) return { option: best.option, willingness };
    draft.pending.push(token);
    left = left.filter(({ tokens }) => tokens[at] === token);
  }
}
