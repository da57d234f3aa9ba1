import { parse } from 'yaml';
import { promptParts } from '#runtime/prompt';

type Vocabulary = Record<'secret' | 'past', RegExp>;

let patterns: Vocabulary | undefined;

/** A star stands for the rest of a word, or for any neighbours in a script without spaces. */
function anyOf(byLanguage: Record<string, string[]>): RegExp {
  const words = Object.values(byLanguage)
    .flat()
    .map(
      (word) =>
        `${word.startsWith('*') ? '' : '(?<!\\p{L})'}${word.replaceAll('*', '')}${word.endsWith('*') ? '' : '(?!\\p{L})'}`,
    );
  return new RegExp(words.join('|'), 'iu');
}

/** The words of `prompts/memory-words.yaml`, in all its languages. */
export function vocabulary(): Vocabulary {
  if (!patterns) {
    const { secret, past } = parse(promptParts('memory-words.yaml').join('\n'));
    patterns = { secret: anyOf(secret), past: anyOf(past) };
  }
  return patterns;
}
