/** People repeat themselves too ("no, no, no"), so a loop has to be both long and repeated many times. */
const MIN_LOOP_TOKENS = 24;
const MIN_LOOP_ROUNDS = 4;

/** The length of the phrase that ends `tokens` at least `rounds(length)` times in a row, or 0. */
function repeatedPhraseLength(tokens: readonly number[], rounds: (length: number) => number): number {
  for (let length = 1; length * 2 <= tokens.length; length++) {
    const span = length * rounds(length);
    const tail = tokens.slice(-span);
    if (tail.length === span && tail.every((token, index) => token === tail[index % length])) return length;
  }
  return 0;
}

const loopRounds = (length: number): number => Math.max(MIN_LOOP_ROUNDS, Math.ceil(MIN_LOOP_TOKENS / length));

export function isLooping(tokens: readonly number[]): boolean {
  return repeatedPhraseLength(tokens, loopRounds) > 0;
}

/** The tokens with a loop at their end cut to one repetition. */
export function withoutLoop(tokens: readonly number[]): number[] {
  const length = repeatedPhraseLength(tokens, loopRounds);
  return length === 0 ? [...tokens] : tokens.slice(0, -length * (loopRounds(length) - 1));
}

/** Whether the text ends by saying again what it has just said, which is how a short window usually fails. */
export function endsInRepeat(text: string): boolean {
  const words: string[] = text.toLowerCase().match(/[\p{L}\p{N}']+/gu) ?? [];
  const ids = words.map((word) => words.indexOf(word));
  return repeatedPhraseLength(ids, () => 2) > 0;
}
