import { expect, test } from 'vitest';
import { formatArguments, formatCountdown, formatMs, formatProgress } from './format.ts';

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
