import fc from 'fast-check';
import { expect, test } from 'vitest';
import { periodIn } from './period.ts';

// A Wednesday.
const now = new Date('2024-05-15T10:00:00Z');
const day = (ms) => new Date(ms).toISOString().slice(0, 10);
async function days(text) {
  const period = await periodIn(text, { now, timeZone: 'UTC' });
  return period && `${day(period.from)} ${day(period.to - 1)}`;
}

test.each([
  ['yesterday', '2024-05-14 2024-05-14'],
  ['the day before yesterday', '2024-05-13 2024-05-13'],
  ['Last Friday', '2024-05-10 2024-05-10'],
  ['last Wednesday', '2024-05-08 2024-05-08'],
  ['the past weekend', '2024-05-11 2024-05-12'],
  ['last week', '2024-05-06 2024-05-12'],
  ['in the last week', '2024-05-08 2024-05-15'],
  ['over the past three months', '2024-02-15 2024-05-15'],
  ['two weeks ago', '2024-04-27 2024-05-05'],
  ['last spring', '2023-03-01 2023-05-31'],
  ['what did I plant this spring', '2024-03-01 2024-05-31'],
  ['last winter', '2023-12-01 2024-02-29'],
  ['the summer of 2021', '2021-06-01 2021-08-31'],
  ['what did I buy in June', '2023-06-01 2023-06-30'],
  ['March last year', '2023-03-01 2023-03-31'],
  ['on the 3rd of March', '2024-03-03 2024-03-03'],
  ['Dec 24, 2022', '2022-12-24 2022-12-24'],
  ['2023-02-01', '2023-02-01 2023-02-01'],
  ['in 2022', '2022-01-01 2022-12-31'],
  ["qu'ai-je dit avant-hier ?", '2024-05-13 2024-05-13'],
  ['l’année dernière', '2023-01-01 2023-12-31'],
  ['was war letzte Woche?', '2024-05-06 2024-05-12'],
  ['hace 2 días', '2024-05-13 2024-05-13'],
  ['5 дней назад', '2024-05-09 2024-05-11'],
  ['昨日は何を話した', '2024-05-14 2024-05-14'],
  ['3日前の話', '2024-05-11 2024-05-13'],
])('%s', async (text, expected) => {
  expect(await days(text)).toBe(expected);
});

test.each([
  'may I have the march music',
  "what's the weather today",
  'remind me on Friday',
  'book a trip in June',
  'the last day of term',
  'in 2030',
  'ich bin hier',
  'a hierarchy',
])('%j names no past period', async (text) => {
  expect(await days(text)).toBeUndefined();
});

test('days and seasons are those of the place', async () => {
  const from = async (text) => (await periodIn(text, { now, timeZone: 'Australia/Sydney' })).from.toISOString();
  expect(await from('yesterday')).toBe('2024-05-13T14:00:00.000Z');
  expect(await from('last spring')).toBe('2023-08-31T14:00:00.000Z');
});

test('any words give no period, or one that has begun and runs forwards', async () => {
  const words = 'last past the in on of did ago 0 29 31 999 2024 0000-02-31 a few years days weeks feb winter friday';
  const texts = fc.array(fc.constantFrom(...words.split(' ')), { maxLength: 6 });
  const dates = fc.date({ min: new Date('2000-01-01'), max: new Date('2040-01-01'), noInvalidDate: true });
  await fc.assert(
    fc.asyncProperty(texts, dates, async (text, now) => {
      const period = await periodIn(text.join(' '), { now, timeZone: 'America/Santiago' });
      expect(!period || (period.from <= now && period.from < period.to)).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});
