import fc from 'fast-check';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { dayOf } from '#language/dates/day-name';
import { readDays } from '#language/dates/read';
import { languages } from '#language/files';
import { DAY_MS } from '#runtime/durations';
import { everydaySpeaker } from '#test/everyday';
import { grammar } from './grammar.ts';

// These tools read no table.
const db = { transaction: () => ({ execute: (run) => run() }) };
const inAuckland = () => everydaySpeaker(db, { sessionId: '', conversationId: '', timeZone: 'Pacific/Auckland' });

// Sunday 31 March in Auckland, a week before its clocks change, and still Saturday in UTC.
beforeAll(() => vi.useFakeTimers({ toFake: ['Date'], now: new Date('2030-03-30T11:30:00Z') }));
afterAll(() => vi.useRealTimers());

it.each([
  ['What time is it?', "It's 12:30 AM."],
  ["What's today's date?", "It's Sunday, March 31, 2030."],
  ['what day is it in London', "It's Saturday, March 30, 2030 in London."],
  ["Hey, what's the time in São Paulo right now?", "It's 8:30 AM on Saturday in Sao Paulo."],
  ['time in Nepal', "It's 5:15 PM on Saturday in Nepal."],
  ['what time is it in Portland', "It's 4:30 AM on Saturday in Portland, Oregon."],
  ['what time is it in Portland, Maine', "It's 7:30 AM on Saturday in Portland, Maine."],
  [
    'what time is it in the US',
    "It's 7:30 AM on Saturday in New York, but it varies across the United States of America.",
  ],
  ['what time is it in the Pacific time zone', "It's 4:30 AM on Saturday in Pacific Time."],
  ['what time is it in Asia/Tokyo', "It's 8:30 PM on Saturday in Tokyo."],
  ['what will the date be in ten days', "That's Wednesday, April 10, 2030."],
  ['what is the date a month from now', "That's Tuesday, April 30, 2030."],
  ['what day was it yesterday', 'That was Saturday, March 30, 2030.'],
  ['what day is the twenty-second of June', "That's Saturday, June 22, 2030."],
  ['what is the date next Sunday', "That's Sunday, April 7, 2030."],
  ['How many days until Christmas?', '269 days until Wednesday, December 25, 2030.'],
  ["how long till New Year's Eve", '275 days until Tuesday, December 31, 2030.'],
  ['how many days until February 29th', '700 days until Sunday, February 29, 2032.'],
  ['how many days since March 1st', '30 days since Friday, March 1, 2030.'],
  ['how many days until February 30th', `I can't place "February 30th". Which date do you mean?`],
  ['when is Easter', "That's Sunday, April 21, 2030."],
  ['Wie spät ist es in Tokio?', 'Es ist 20:30 Uhr am Samstag in Tokio.'],
  ['Wie viele Tage sind es noch bis Weihnachten?', '269 Tage bis Mittwoch, 25. Dezember 2030.'],
  ['¿Qué hora es en Alemania?', 'Son las 12:30 del sábado en Alemania.'],
  ['¿Qué día es mañana?', 'Es el lunes, 1 de abril de 2030.'],
  ['Quelle heure est-il ?', 'Il est 0 h 30.'],
  ['On est quel jour ?', 'Nous sommes le dimanche 31 mars 2030.'],
  ['how many days until my birthday', undefined],
  ['what day was June 3rd', undefined],
  ['what time is it in the story', undefined],
  ['what time is the meeting', undefined],
  ['the day after tomorrow', undefined],
  ['when is constructor', undefined],
])('answers "%s" in the zone of the user', async (request, reply) => {
  expect(await inAuckland().say(request)).toBe(reply);
});

it.each(languages())('has well-formed sentences in %s', (language) => {
  expect(() => grammar.check(language)).not.toThrow();
});

it('follows the time in one place with another', async () => {
  const { say } = inAuckland();
  await say('what time is it in Paris');
  expect(await say('And in Tokyo?')).toBe("It's 8:30 PM on Saturday in Tokyo.");
});

it('asks about a place or a date that it does not know', async () => {
  const { use } = inAuckland();
  expect((await use('time_now', { place: 'Narnia' })).say).toMatch(/Narnia.*\?$/);
  expect((await use('time_date', { date: 'payday', place: null })).say).toMatch(/payday.*\?$/);
});

it('finds the same day by its distance, its name and its ISO form', async () => {
  const today = new Date('2030-03-31');
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 0, max: 50_000 }), async (days) => {
      const day = new Date(today.getTime() + days * DAY_MS);
      const name = day.toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' }).toLowerCase();
      for (const words of [`in ${days} days`, name, day.toISOString().slice(0, 10)]) {
        expect(await dayOf(readDays(words), { today, timeZone: 'UTC' })).toEqual(day);
      }
    }),
    { seed: 1 },
  );
});
