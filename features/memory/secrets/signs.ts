import { parse } from 'yaml';
import { promptParts } from '#runtime/prompt';

const QUANTITY = /\d+(?:[.,]\d+)? ?(?:[mµμk]?g|mcg|[mdc]?l|iu|ie|ui|[ck]m|kcal|%|°)(?![\p{L}\p{N}])/giu;
const THREE_DIGITS = /\p{Nd}(?:[ .,/-]?\p{Nd}){2}/u;
const ORDINAL_OR_TIME = /^\p{Nd}{1,2}(?:\p{Ll}{1,4}|h\d\d)$/u;
const SYMBOL_IN_WORD = /[\p{L}\p{N}][#*_@^~|\\=]|[\p{L}\p{N}][!?$%&][\p{L}\p{N}]|[#*_@^~|\\=]\p{L}/u;
const CAPITAL_IN_WORD = /\p{Ll}\p{Lu}/u;
/** A word, or digits in groups. */
const PIECE = /\p{Nd}+(?:[ -]\p{Nd}+)+(?![\p{L}\p{N}])|[\p{L}\p{N}](?:\S*[\p{L}\p{N}])?/gu;
const FOUR_DIGITS = /\p{Nd}(?:[ -]?\p{Nd}){3}/u;
const YEAR_AMOUNT_OR_DATE =
  /^(?:(?:19|20)\d\d(?:-\d\d(?:-?\d\d)?)?|\d{1,3}00\p{Ll}*|\d\d?[./-]\d\d?[./-]\d{4}|\d{1,3}-\d{1,3})$/u;

const mixesLettersAndDigits = (word: string): boolean =>
  word.length >= 4 && /\p{Nd}/u.test(word) && /[\p{Ll}\p{Lu}]/u.test(word) && !ORDINAL_OR_TIME.test(word);

/** Whether it has anything of the form of a code, in any script. A dose is none. */
export function hasCodeForm(text: string): boolean {
  const rest = text.replace(QUANTITY, ' ');
  return (
    THREE_DIGITS.test(rest) ||
    SYMBOL_IN_WORD.test(rest) ||
    rest.split(/[^\p{L}\p{N}]+/u).some(mixesLettersAndDigits) ||
    CAPITAL_IN_WORD.test(rest)
  );
}

/** The pieces of a text that have that form. */
export const codesIn = (text: string): string[] => (text.replace(QUANTITY, ' ').match(PIECE) ?? []).filter(hasCodeForm);

/** Whether such a piece can hardly be anything else, unlike a reading, a year, a round amount or a name such as HbA1c. */
export const isSurelyCode = (piece: string): boolean => FOUR_DIGITS.test(piece) && !YEAR_AMOUNT_OR_DATE.test(piece);

/** A star stands for the rest of a word, or for any neighbours in a script without spaces. */
const patternOf = (word: string): string =>
  `${word.startsWith('*') ? '' : '(?<!\\p{L})'}${word.replace(/^\*/, '').replace(/\*$/, '\\p{Ll}{0,6}')}${word.endsWith('*') ? '' : '(?!\\p{L})'}`;

let patterns: { any: RegExp; sure: RegExp } | undefined;

function secretWords(): NonNullable<typeof patterns> {
  if (patterns) return patterns;
  const { everyday = [], ...sure }: Record<string, string[]> = parse(promptParts('secret-words.yaml').join('\n'));
  const anyOf = (words: string[]): RegExp => new RegExp(words.map(patternOf).join('|'), 'giu');
  patterns = { any: anyOf([...Object.values(sure).flat(), ...everyday]), sure: anyOf(Object.values(sure).flat()) };
  return patterns;
}

/** Whether it has a word for a password, a code or an identity number. */
export const namesSecret = (text: string): boolean => text.search(secretWords().any) >= 0;

/** The same, by a word that has no everyday meaning beside that one, as "number" and "code" have. */
export const surelyNamesSecret = (text: string): boolean => text.search(secretWords().sure) >= 0;

/** The stretches of a text before, between and after those words. */
export const aroundSecretWords = (text: string): string[] => text.split(secretWords().any);
