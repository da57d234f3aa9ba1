import { likelyTokens } from './likely-tokens.ts';
import type { Step } from './network.ts';
import type { Found } from './search.ts';
import type { Tokens } from './tokens.ts';

type Vocabulary = Pick<Tokens, 'end' | 'suppressed' | 'lettersOf' | 'text'>;

/** Above this probability, other spellings of a token have too little to add. */
const SURE = 0.9;

/** Whisper's doubt between "office" and "Office" is no doubt about the word. */
function inAnyCase(step: Step, chosen: number, vocabulary: Vocabulary): number {
  const { lettersOf, end } = vocabulary;
  const own = Math.exp(step.next[chosen] as number);
  if (own > SURE) return own;
  return likelyTokens(step, vocabulary, false)
    .filter((token) => token !== chosen && token !== end && lettersOf(token) === lettersOf(chosen))
    .reduce((total, token) => total + Math.exp(step.next[token] as number), own);
}

/** Each word of a text without its punctuation, and the probability that Whisper gave it. */
export function wordOdds({ tokens, steps }: Found, vocabulary: Vocabulary): { word: string; probability: number }[] {
  const words: { tokens: number[]; probability: number }[] = [];
  let isOpen = false;
  tokens.forEach((token, index) => {
    const letters = vocabulary.lettersOf(token);
    if (!letters.trim()) isOpen = false;
    else {
      const word = (isOpen && !letters.startsWith(' ') && words.pop()) || { tokens: [], probability: 1 };
      const probability = word.probability * inAnyCase(steps[index] as Step, token, vocabulary);
      words.push({ tokens: [...word.tokens, token], probability });
      isOpen = true;
    }
  });
  return words.map(({ tokens: own, probability }) => ({ word: vocabulary.text(own), probability }));
}
