import { normalisedWords } from '#language/words';
import { holderOf, phrasesOf } from './phrases.ts';

/** A run of this many words is a quotation, and long enough to carry an instruction. */
const QUOTED_WORDS = 6;

/** A test of whether `written` repeats a run of a text, or all of a shorter one, apart from what the user said. */
export function quotedBy(written: string[], own: string[]): (text: string) => boolean {
  const runsIn = (texts: string[]): string[] => texts.flatMap((one) => phrasesOf(normalisedWords(one), QUOTED_WORDS));
  const runs = new Set(runsIn(written));
  for (const run of runsIn(own)) runs.delete(run);
  const [isWritten, isOwn] = [holderOf(written), holderOf(own)];
  return (text) => {
    const words = normalisedWords(text);
    const phrases = phrasesOf(words, QUOTED_WORDS);
    return phrases.some((one) => (words.length < QUOTED_WORDS ? isWritten(one) && !isOwn(one) : runs.has(one)));
  };
}
