import { expect, test } from 'vitest';
import { leaningsOf } from './leaning.ts';

const lean = (request: string, state: object = {}): number =>
  leaningsOf({ request, language: 'en', followsAnswer: false, hasFiles: true, ...state }).evidence;

test('with no files, only a request that names them goes there as readily as before', () => {
  expect(lean('where are our passports?', { hasFiles: false })).toBeLessThan(0);
  expect(lean('search my documents for the passports', { hasFiles: false })).toBe(0);
  expect(lean('where are our passports?')).toBe(0);
});

test('a request that names the files leans to reading and to editing alike', () => {
  const { evidence, files } = leaningsOf({
    request: "it's in my notes",
    language: 'en',
    followsAnswer: false,
    hasFiles: true,
  });
  expect([evidence > 0, files]).toEqual([true, evidence]);
});

test('after an answer from the files, a request that points back leans there most', () => {
  const standingAlone = lean('how much does a new boiler cost', { followsAnswer: true });
  expect(standingAlone).toBeGreaterThan(0);
  expect(lean('and who is holding it for us?', { followsAnswer: true })).toBeGreaterThan(standingAlone);
});
