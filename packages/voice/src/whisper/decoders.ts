import type { Decoder, Step } from './network.ts';

/** A decoder whose every text follows these tokens, which begin with Whisper's mark for what was said before. */
export function primed(decoder: Decoder, prompt: readonly number[]): Decoder {
  let last: Step | undefined;
  return {
    async feed(branches) {
      last ??= (await decoder.feed([{ tokens: prompt, predicting: [prompt.length - 1] }]))[0]?.at(-1);
      return decoder.feed(branches.map((branch) => ({ ...branch, after: branch.after ?? last })));
    },
  };
}

/** A token this unlikely adds nothing to a sum of probabilities. */
const NEGLIGIBLE_LOG_PROB = -25;

/** Two decoders with the same tokens as one. Their log-probabilities are averaged, with `share` for the second. */
export function blended(first: Decoder, second: Decoder, share: number): Decoder {
  const parts = new WeakMap<Step, Step[]>();

  function average(a: Float32Array, b: Float32Array): Float32Array {
    const row = new Float32Array(a.length);
    let total = 0;
    for (let token = 0; token < row.length; token++) {
      const logProb = (1 - share) * (a[token] as number) + share * (b[token] as number);
      row[token] = logProb;
      if (logProb > NEGLIGIBLE_LOG_PROB) total += Math.exp(logProb);
    }
    const excess = Math.log(total);
    for (let token = 0; token < row.length; token++) row[token] = (row[token] as number) - excess;
    return row;
  }

  return {
    async feed(branches) {
      const own = (index: number) =>
        branches.map((branch) => ({ ...branch, after: branch.after && parts.get(branch.after)?.[index] }));
      const [firsts, seconds] = [await first.feed(own(0)), await second.feed(own(1))];
      return firsts.map((steps, branch) => {
        let before = branches[branch]?.after;
        return steps.map((step, index) => {
          const other = seconds[branch]?.[index] as Step;
          before = { ...step, before, next: average(step.next, other.next) };
          parts.set(before, [step, other]);
          return before;
        });
      });
    },
  };
}
