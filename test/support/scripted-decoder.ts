import type { Decoder, Step } from '#voice/whisper/network';

/** Whisper's decoder, with `predict` for its network. That is given the tokens after the first, which starts the text. */
export function scriptedDecoder(predict: (before: number[]) => Float32Array): Decoder & { passes(): number } {
  let [passes, slot] = [0, 0];
  const textOf = (step?: Pick<Step, 'before' | 'token'>): number[] =>
    step?.before ? [...textOf(step.before), step.token] : [];
  return {
    passes: () => passes,
    async feed(branches) {
      passes++;
      return branches.map(({ after, tokens }) => {
        let before = after;
        return tokens.map((token) => {
          const position = (before?.position ?? -1) + 1;
          before = { token, before, position, slot: slot++, next: predict(textOf({ token, before })) };
          return before;
        });
      });
    },
  };
}
