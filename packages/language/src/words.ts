// Each function gives a text's words in lower case. They differ over apostrophes, combining marks and scripts that have
// no spaces. Task selection and the turn model were fitted to theirs, so a change to those two needs a new fit.

const find = (text: string, word: RegExp): string[] => text.toLowerCase().match(word) ?? [];
const withoutApostrophes = (text: string): string => text.toLowerCase().replace(/['’]/g, '');

/** Anything but a letter or a digit ends a word, so "don't" is two. */
export const alphanumericRuns = (text: string): string[] => find(text, /[\p{L}\p{N}]+/gu);

/** For comparing what was said with a phrase: "don't" and "dont" are the same word. */
export const wordsOf = (text: string): string[] => alphanumericRuns(withoutApostrophes(text));

/** For names: combining marks, such as the vowel signs of Hindi, stay in their word. */
export const wordsWithMarks = (text: string): string[] => find(text, /[\p{L}\p{M}\p{N}]+/gu);

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Kana}\p{sc=Hira}\p{sc=Thai}]`;
const NORMALISED_WORD = new RegExp(String.raw`${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}])+`, 'gu');

/** For selecting tasks: in NFKC and without apostrophes. In a script without spaces, each letter is a word. */
export const normalisedWords = (text: string): string[] =>
  find(withoutApostrophes(text.normalize('NFKC')), NORMALISED_WORD);

/** For the turn model: apostrophes stay, and a Chinese character is a word. */
export const transcriptWords = (text: string): string[] => find(text, /\p{Script=Han}|[\p{L}\p{M}\p{N}']+/gu);

export { nameInWords } from '#protocol/name-in-words';
