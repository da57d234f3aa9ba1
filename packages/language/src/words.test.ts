import { expect, test } from 'vitest';
import { alphanumericRuns, normalisedWords, transcriptWords, wordsOf, wordsWithMarks } from './words.ts';

test.each([
  ['alphanumericRuns', alphanumericRuns, 'don|t|ｇｏ|東京|ह|द'],
  ['wordsOf', wordsOf, 'dont|ｇｏ|東京|ह|द'],
  ['wordsWithMarks', wordsWithMarks, 'don|t|ｇｏ|東京|हिंदी'],
  ['normalisedWords', normalisedWords, 'dont|go|東|京|हिंदी'],
  ['transcriptWords', transcriptWords, "don't|ｇｏ|東|京|हिंदी"],
])('%s has its own rule for apostrophes, marks and unspaced scripts', (_, split, words) => {
  expect(split("Don't ＧＯ: 東京, हिंदी.").join('|')).toBe(words);
  expect(split(' … ')).toEqual([]);
});
