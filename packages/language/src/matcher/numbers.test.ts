import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languages } from '../files.ts';
import { formatDuration, formatNumber } from '../formats.ts';
import { common } from './common.ts';

test.each([
  ['en', 'two point five million', 2_500_000],
  ['en', 'a hundred and twenty-one', 121],
  ['en', '1,500', 1500],
  ['de', '1,500', 1.5],
  ['de', 'dreihundertfünfundzwanzig', 325],
  ['es', 'dos mil veintitrés', 2023],
  ['fr', 'quatre-vingt-dix-sept', 97],
  ['fr', 'moins trois virgule cinq', -3.5],
])('in %s, "%s" is %d', (language, text, value) => {
  expect(common.readAll('signed', text, language)).toEqual([value]);
});

test.each([
  ['an hour and a half', 5400],
  ['three quarters of an hour', 2700],
  ['anderthalb Stunden', 5400],
  ['eine Viertelstunde', 900],
  ['hora y media', 5400],
  ["un quart d'heure", 900],
  ['1h30', 5400],
  ['5 minutes and 10 minutes', undefined],
  ['5 minutes or so', undefined],
])('"%s" lasts %s seconds', (text, seconds) => {
  expect(common.read('duration', text)).toBe(seconds);
});

test.each(languages())('in %s, a length or a number that Sayso says is read back as itself', (language) => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 604_800 }), fc.constantFrom('said', 'written'), (count, style) => {
      expect(common.readAll('duration', formatDuration(language, count, style), language)).toEqual([count]);
      expect(common.readAll('number', formatNumber(language, count / 4), language)).toEqual([count / 4]);
    }),
    { seed: 17 },
  );
});
