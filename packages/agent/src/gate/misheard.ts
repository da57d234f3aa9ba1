import { normalisedWords } from '#language/words';
import type { Tool } from '../tools/tool.ts';
import { holderOf, textsIn } from './phrases.ts';

/** Doubt about a shorter word is mostly doubt between "a" and "the". */
const TELLING_LETTERS = 4;

/**
 * The doubtful words of a spoken request that a call rests on. What is created rests on the words in its arguments. A
 * deletion rests on the others too, since the verb itself may have been misheard.
 */
export function restsOn({ ifMisheard }: Pick<Tool, 'ifMisheard'>, input: unknown, unsure: string[] = []): string[] {
  if (!ifMisheard || unsure.length === 0) return [];
  const isArgument = holderOf(textsIn(input));
  return [...new Set(unsure)].filter(
    (word) =>
      isArgument(normalisedWords(word).join(' ')) || (ifMisheard === 'deletes' && word.length >= TELLING_LETTERS),
  );
}
