import { normalisedWords } from '#language/words';
import { phrasesOf, runsUpTo } from './phrases.ts';

/** Fewer words than this in a row may be the user's by chance. */
const ECHOED_WORDS = 3;
/** What a tool may put around an echo to confirm a change, as in "Saved note 7:". */
const LABEL = { words: 3, characters: 24 };
const MAX_ECHO_CHARACTERS = 20_000;
const INVISIBLE = /[\p{Cf}\p{Co}\p{Cn}]/u;

/**
 * If a result only echoes what the user said or the call itself gave, which is in `known`, this is the label around the
 * echo, which may be empty. Any other result has none.
 */
export function labelOfEcho(text: string, known: string[], { confirms }: { confirms: boolean }): string | undefined {
  if (text.length > MAX_ECHO_CHARACTERS || INVISIBLE.test(text)) return undefined;
  const words = normalisedWords(text);
  const phrases = new Set(known.flatMap((one) => phrasesOf(normalisedWords(one), ECHOED_WORDS)));
  const echoed = words.map(() => false);
  for (const { phrase, start, end } of runsUpTo(words, ECHOED_WORDS)) {
    if (phrases.has(phrase)) echoed.fill(true, start, end);
  }
  const rest = words.filter((_word, index) => !echoed[index]);
  const isLabel = rest.length < words.length && rest.length <= LABEL.words && rest.join('').length <= LABEL.characters;
  return rest.length === 0 || (confirms && isLabel) ? rest.join(' ') : undefined;
}
