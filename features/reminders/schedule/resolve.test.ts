import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wallClock } from '#language/dates/calendar';
import { nextOccurrence } from '#language/schedule/occurrences';
import { readBack } from '#language/schedule/say';
import type { Moment, Repeat } from '#language/schedule/types';
import { resolveSchedule } from './resolve.ts';

/** Wednesday 6 January 2027, 3:10 pm. */
const WEDNESDAY = { now: new Date('2027-01-06T20:10:00Z'), timeZone: 'America/New_York', language: 'en' };

const said = (words: string | string[], moment: Moment = WEDNESDAY) =>
  resolveSchedule(words, moment).then(
    (schedule) => readBack(schedule, moment),
    (error) => error.message,
  );

async function firings(words: string, count: number, now: string, timeZone: string) {
  const { repeat, dueAt } = await resolveSchedule(words, { now: new Date(now), timeZone, language: 'en' });
  const all = [dueAt];
  while (all.length < count) all.push(nextOccurrence(repeat as Repeat, { timeZone, after: all.at(-1) as Date }));
  return all.map((at) => at.toISOString().slice(0, 16));
}

test.each([
  ['on Friday at nine', 'on Friday, January 8 at 9 am'],
  ['Wednesday at nine', 'on Wednesday, January 13 at 9 am'],
  ['in 20 minutes', 'today at 3:30 pm'],
  ['an hour and a half', 'today at 4:40 pm'],
  ['in three days', 'At what time?'],
  ["on New Year's Eve at 12", 'At noon or at midnight?'],
  ['the first Monday of the month at 9', expect.stringMatching(/^Once, or every month/)],
  ['Tuesday January 13 at 9', 'That date is Wednesday, January 13. On which date?'],
  ['in 2 days at 8 a.m.', 'on Friday, January 8 at 8 am'],
  ['at 7', 'today at 7 pm'],
  ['at 3', 'tomorrow at 3 pm'],
  ['today at 9', 'today at 9 pm'],
  ['seven thirty', 'today at 7:30 pm'],
  ['at seven oh five tomorrow', 'tomorrow at 7:05 am'],
  ['at 1730', 'today at 5:30 pm'],
  ['06:15', 'tomorrow at 6:15 am'],
  ['quarter to one tomorrow', 'tomorrow at 12:45 pm'],
  ['half past 6 in the morning', 'tomorrow at 6:30 am'],
  ['tonight', 'today at 8 pm'],
  ['tonight at 1', 'tomorrow at 1 am'],
  ['tonight at midnight', 'tomorrow at 12 am'],
  ['12 am', 'tomorrow at 12 am'],
  ['tomorrow at noon', 'tomorrow at 12 pm'],
  ['on the 3rd at 10', 'on Wednesday, February 3 at 10 am'],
  ['March 3 at 5pm', 'on Wednesday, March 3 at 5 pm'],
  ['at 5 on 3 March 2028', 'on Friday, March 3, 2028 at 5 pm'],
  ['next week Tuesday at 10', 'on Tuesday, January 12 at 10 am'],
  ['every weekday at seven', 'every weekday at 7 am, starting tomorrow at 7 am'],
  [
    'on the last Friday of every month at 9',
    'every month on the last Friday at 9 am, starting on Friday, January 29 at 9 am',
  ],
  [
    'on the 1st and 15th of every month at 9',
    'every month on the 1st and 15th at 9 am, starting on Friday, January 15 at 9 am',
  ],
  [
    'on the last day of every month at 9',
    'every month on the last day at 9 am, starting on Sunday, January 31 at 9 am',
  ],
  ['once a day at 9', 'every day at 9 am, starting tomorrow at 9 am'],
  ['at 8 am for the next five days', 'every day at 8 am until Monday, January 11, starting tomorrow at 8 am'],
  ['every day at 8 am and 8 pm except tomorrow', 'every day at 8 am and 8 pm, except tomorrow, starting today at 8 pm'],
  ['on Easter Sunday at 10', 'on Sunday, March 28 at 10 am'],
  ['on Thanksgiving at 5 pm', 'on Thursday, November 25 at 5 pm'],
  ['every Thanksgiving at 5 pm', expect.stringMatching(/^every year on the fourth Thursday of November at 5 pm/)],
  ['every Easter at 5 pm', expect.stringContaining('moves from year to year')],
  ['on 3/4 at 5 pm', expect.stringContaining("can't work out")],
  ['tomorrow at 5 or so, after the match', expect.stringContaining("can't work out")],
  ['every Monday to Friday at 8', 'every weekday at 8 am, starting tomorrow at 8 am'],
  ['on Mondays and Thursdays at 6', 'every Monday and Thursday at 6 pm, starting tomorrow at 6 pm'],
  ['every evening', 'every day at 6 pm, starting today at 6 pm'],
  ['every other Friday at noon', 'every 2 weeks on Friday at 12 pm, starting on Friday, January 8 at 12 pm'],
  ['on the first of every month at 9', 'every month on the 1st at 9 am, starting on Monday, February 1 at 9 am'],
  ['every year on May 4 at 9', 'every year on May 4 at 9 am, starting on Tuesday, May 4 at 9 am'],
  ['every half hour', 'every thirty minutes, starting today at 3:40 pm'],
  ['hourly', 'every hour, starting today at 4:10 pm'],
  ['on Friday', 'At what time?'],
  ['every day', 'At what time?'],
  ['today at 9 am', 'That time has passed. When should that be?'],
  ['every 5 seconds', 'Something can repeat only by whole minutes.'],
  ['in 40 years at 9', 'I can look 10 years ahead at most.'],
  ['at 25', expect.stringContaining("can't work out")],
  ['February 30 at 9', 'The calendar has no such day. On which date?'],
  ['when I get home', expect.stringContaining("can't work out")],
])('"%s" is read back', async (words, expected) => {
  expect(await said(words)).toEqual(expected);
});

test.each([
  [['on June 12', '10 pm'], 'on Saturday, June 12 at 10 pm'],
  [["on New Year's Eve at 12", 'midnight'], 'on Saturday, January 1, 2028 at 12 am'],
  [['the first Monday of the month at 9', 'in February'], 'on Monday, February 1 at 9 am'],
  [
    ['the last Friday of the month at 9', 'every month'],
    'every month on the last Friday at 9 am, starting on Friday, January 29 at 9 am',
  ],
  [['next week', 'Tuesday', '3'], 'on Tuesday, January 12 at 3 pm'],
  [['on February 30 at 9', 'March 2'], 'on Tuesday, March 2 at 9 am'],
])('%j are read one by one', async (phrases, expected) => {
  expect(await said(phrases)).toBe(expected);
});

test.each([
  ['de', ['morgens um 7'], /^Einmal oder jeden Tag/],
  ['de', ['abends um 7', 'jeden Tag'], /^jeden Tag um 19 Uhr/],
  ['de', ['morgens um 7', 'morgen'], /^morgen um 7 Uhr/],
  ['de', ['um 7 Uhr abends'], /^heute um 19 Uhr/],
  ['de', ['am ersten Montag im Monat um 9'], /^jeden Monat am ersten Montag/],
  ['de', ['am letzten Freitag im Monat um 9'], /^jeden Monat am letzten Freitag/],
  ['de', ['in acht Tagen'], /^Um wie viel Uhr/],
  ['es', ['el primer lunes del mes a las 9'], /^¿Una vez o cada mes/],
  ['fr', ['le premier lundi du mois à 9 h'], /^Une fois ou chaque mois/],
  ['fr', ['dans quinze jours'], /^À quelle heure/],
  ['fr', ['le 1 novembre à 9 h'], /^le lundi 1er novembre/],
])('in %s, %j is read back or asked about', async (language, phrases, expected) => {
  expect(await said(phrases, { ...WEDNESDAY, language })).toMatch(expected);
});

test('a part of the day by itself corrects the half of the day', async () => {
  const base = await resolveSchedule('half past four', WEDNESDAY);
  expect(await said('in the morning', { ...WEDNESDAY, base })).toBe('tomorrow at 4:30 am');
  expect(await said('tomorrow morning', { ...WEDNESDAY, base })).toBe('tomorrow at 9 am');
});

test('an alarm at seven is in the morning', async () => {
  expect(await said('at 7', { ...WEDNESDAY, waking: true })).toBe('tomorrow at 7 am');
});

test('a change keeps what it does not mention', async () => {
  const base = await resolveSchedule('Friday at 8 pm', WEDNESDAY);
  expect(await said('9', { ...WEDNESDAY, base })).toBe('on Friday, January 8 at 9 pm');
  expect(await said('Sunday', { ...WEDNESDAY, base })).toBe('on Sunday, January 10 at 8 pm');
  const weekdays = await resolveSchedule('weekdays at 7', WEDNESDAY);
  expect(await said('6:30', { ...WEDNESDAY, base: weekdays })).toMatch(/^every weekday at 6:30 am/);
});

describe("the user's clock", () => {
  test('"every day at 1 pm" in Auckland stays at 1 pm when the clocks go back', async () => {
    expect(await firings('every day at 1 pm', 3, '2027-04-01T22:00Z', 'Pacific/Auckland')).toEqual([
      '2027-04-02T00:00',
      '2027-04-03T00:00',
      '2027-04-04T01:00',
    ]);
  });

  test('a time that does not exist moves on by the gap, for that day only', async () => {
    expect(await firings('every day at 2:30 am', 2, '2027-03-13T12:00Z', 'America/New_York')).toEqual([
      '2027-03-14T07:30',
      '2027-03-15T06:30',
    ]);
    const eve = { ...WEDNESDAY, now: new Date('2027-03-13T12:00Z') };
    expect(await said('tomorrow at 2:30 am', eve)).toBe('tomorrow at 3:30 am');
  });

  test('a time that occurs twice fires once', async () => {
    expect(await firings('every day at 1:30 am', 2, '2027-11-06T12:00Z', 'America/New_York')).toEqual([
      '2027-11-07T05:30',
      '2027-11-08T06:30',
    ]);
  });

  test('the 31st is the last day of a short month, and the 31st again after it', async () => {
    expect(await firings('every month on the 31st at noon', 2, '2027-02-01T00:00Z', 'UTC')).toEqual([
      '2027-02-28T12:00',
      '2027-03-31T12:00',
    ]);
  });

  const zone = fc.constantFrom(
    'Pacific/Auckland',
    'America/Santiago',
    'Australia/Lord_Howe',
    'Asia/Kathmandu',
    'Europe/London',
  );
  const instant = fc.date({ min: new Date('2027-01-01'), max: new Date('2031-01-01'), noInvalidDate: true });

  test('a weekday repeat is always the next weekday, at the same time on the wall', async () => {
    const hours = fc.integer({ min: 13, max: 22 });
    const property = fc.asyncProperty(zone, instant, hours, fc.nat(900), async (timeZone, now, hour, days) => {
      const { repeat } = await resolveSchedule(`every weekday at ${hour}:15`, { now, timeZone, language: 'en' });
      const after = new Date(now.getTime() + days * 86_400_000);
      const next = wallClock(nextOccurrence(repeat as Repeat, { timeZone, after }), timeZone);
      const expected = wallClock(after, timeZone);
      expected.setUTCHours(hour, 15, 0);
      while (expected <= wallClock(after, timeZone) || expected.getUTCDay() % 6 === 0) {
        expected.setUTCDate(expected.getUTCDate() + 1);
      }
      expect(next).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test('any words give a time in the future, or a refusal', async () => {
    const vocabulary =
      'at in on every other the 0 7 12 31st 99999 pm to past night day friday month years may from'.split(' ');
    const words = fc.array(fc.constantFrom(...vocabulary), { minLength: 1, maxLength: 6 });
    const property = fc.asyncProperty(words, zone, instant, (parts, timeZone, now) =>
      resolveSchedule(parts.join(' '), { now, timeZone, language: 'en' }).then(
        ({ dueAt }) => dueAt > now,
        (error) => error.code === 'refused',
      ),
    );
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
