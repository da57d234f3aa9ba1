import { expect, onTestFinished, test } from 'vitest';
import {
  argumentsInWords,
  formatArguments,
  formatCountdown,
  formatDate,
  formatMs,
  formatProgress,
  formatWhen,
} from './format.ts';
import { wording } from './words.ts';

test('a countdown rounds up, never goes below zero and shows hours only when it has some', () => {
  expect([-2, 0.2, 59.5, 245, 3845].map(formatCountdown)).toEqual(['0:00', '0:01', '1:00', '4:05', '1:04:05']);
});

test('times and downloads are shown in units that suit them', () => {
  expect([0.44, 9.99, 999.7, 2340].map(formatMs)).toEqual(['0.4 ms', '10 ms', '1.0 s', '2.3 s']);
  expect(formatProgress({ label: '', done: 12.2e6, total: 63.1e6, unit: 'bytes' })).toBe('12 of 64 MB');
});

test('arguments show a character that would hide or reverse text', () => {
  expect(formatArguments({ path: 'café\u202etxt.sh' })).toContain('"café\\u{202e}txt.sh"');
});

test('arguments in words leave nothing out, and hide nothing', () => {
  const input = { pageTitle: 'a\u202eb', to: ['x', 'y'], tags: ['z'], when: { all_day: false, at: 0 }, cc: [] };
  expect(argumentsInWords(input).map((row) => row.join(': '))).toEqual([
    'Page title: a\\u{202e}b',
    'To 1: x',
    'To 2: y',
    'Tags: z',
    'When all day: no',
    'When at: 0',
    'Cc: (empty)',
  ]);
});

test('ids are left out of the arguments at any depth', () => {
  const input = { text: 'Yes', thread: ['<1@a>'], target: { title: 'Choir', version: 'x' } };
  expect(argumentsInWords(input, ['thread', 'version']).flat()).toEqual(['Text', 'Yes', 'Target title', 'Choir']);
});

test("times and days are the home's, unless a zone is named", () => {
  const before = wording.get();
  onTestFinished(() => wording.set(before));
  wording.set({ ...before, locale: 'en-GB', timeZone: 'Asia/Kolkata' });
  const evening = '2020-03-03T20:00:00Z';
  expect(formatWhen(evening)).toBe('4 Mar');
  expect(formatDate(evening, { timeStyle: 'short' })).toBe('01:30');
  expect(formatDate(evening, { timeStyle: 'short', timeZone: 'UTC' })).toBe('20:00');
});
