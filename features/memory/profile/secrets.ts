import { parse } from 'yaml';
import { promptParts } from '#runtime/prompt';

const QUANTITY = /\d+(?:[.,]\d+)? ?(?:[mµμk]?g|mcg|[mdc]?l|iu|ie|ui|[ck]m|kcal|%|°)(?![\p{L}\p{N}])/giu;
const YEAR = /(?<![\p{L}\p{N}-])(?:19|20)\d\d(?![\p{L}\p{N}-])/gu;
const THREE_DIGITS = /\p{Nd}(?:[ .,/-]?\p{Nd}){2}/u;
const ORDINAL_OR_TIME = /^\p{Nd}{1,2}(?:\p{Ll}{1,4}|h\d\d)$/u;
const SYMBOL_IN_WORD = /[\p{L}\p{N}][#*_@^~|\\=]|[\p{L}\p{N}][!?$%&][\p{L}\p{N}]|[#*_@^~|\\=]\p{L}/u;
const CAPITAL_IN_WORD = /\p{Ll}\p{Lu}/u;

const mixesLettersAndDigits = (word: string): boolean =>
  word.length >= 4 && /\p{Nd}/u.test(word) && /[\p{Ll}\p{Lu}]/u.test(word) && !ORDINAL_OR_TIME.test(word);

/**
 * Whether it has anything of the form of a code, in any script. A dose is none. In a statement about health, nor is a year or
 * a name such as EpiPen.
 */
export function hasCodeForm(text: string, { isOfHealth = false } = {}): boolean {
  const counted = text.replace(QUANTITY, ' ');
  const rest = isOfHealth ? counted.replace(YEAR, ' ') : counted;
  return (
    THREE_DIGITS.test(rest) ||
    SYMBOL_IN_WORD.test(rest) ||
    rest.split(/[^\p{L}\p{N}]+/u).some(mixesLettersAndDigits) ||
    (!isOfHealth && CAPITAL_IN_WORD.test(rest))
  );
}

/** A star stands for the rest of a word, or for any neighbours in a script without spaces. */
const patternOf = (word: string): string =>
  `${word.startsWith('*') ? '' : '(?<!\\p{L})'}${word.replaceAll('*', '')}${word.endsWith('*') ? '' : '(?!\\p{L})'}`;

let secretWords: RegExp | undefined;

/** Whether it has a word for a password, a code or an identity number. */
export function namesSecret(text: string): boolean {
  const read = (): string[] => Object.values<string[]>(parse(promptParts('secret-words.yaml').join('\n'))).flat();
  secretWords ??= new RegExp(read().map(patternOf).join('|'), 'iu');
  return secretWords.test(text);
}
