import { expect, test } from 'vitest';
import { leaningOf } from './leaning.ts';

const lean = (request: string, state: object = {}): number =>
  leaningOf({ request, language: 'en', followsAnswer: false, hasFiles: true, ...state });

test('with no files, only a request that names them goes there as readily as before', () => {
  expect(lean('where are our passports?', { hasFiles: false })).toBeLessThan(0);
  expect(lean('search my documents for the passports', { hasFiles: false })).toBe(0);
  expect(lean('where are our passports?')).toBe(0);
});

test('after an answer from the files, a request that points back leans there most', () => {
  const standingAlone = lean('how much does a new boiler cost', { followsAnswer: true });
  expect(standingAlone).toBeGreaterThan(0);
  expect(lean('and who is holding it for us?', { followsAnswer: true })).toBeGreaterThan(standingAlone);
});
