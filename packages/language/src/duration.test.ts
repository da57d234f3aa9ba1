import fc from 'fast-check';
import { expect, it } from 'vitest';
import { durationAdjective, parseDuration, sayDuration } from './duration.ts';
import { plainWords } from './request.ts';

const read = (text) => parseDuration(plainWords(text));

it.each([
  ['an hour and a half', 5400],
  ['one and a half hours', 5400],
  ['two and a half minutes', 150],
  ['2 1/2 minutes', 150],
  ['half an hour', 1800],
  ['a quarter of an hour', 900],
  ['three quarters of an hour', 2700],
  ['an hour and a quarter', 4500],
  ['an hour and a half a minute', 3630],
  ['1 hour, 5 minutes and 3 seconds', 3903],
  ['a hundred and twenty seconds', 120],
  ['one point five minutes', 90],
  ['1h30m', 5400],
  ['twenty-five mins', 1500],
  ['five ten minutes', undefined],
  ['5 minutes and 10 minutes', undefined],
  ['5 or 10 minutes', undefined],
  ['1/0 hours', undefined],
  ['as', undefined],
  ['5 months', undefined],
])('reads "%s"', (text, seconds) => expect(read(text)).toBe(seconds));

it('reads back every length that it says', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 7 * 86_400 }), (seconds) => {
      expect([read(sayDuration(seconds)), read(durationAdjective(seconds))]).toEqual([seconds, seconds]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
