import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDays } from '#language/dates/read';
import { spansNamed } from '#language/schedule/days';
import { nextOccurrence } from '#language/schedule/occurrences';
import type { Repeat, Schedule } from '#language/schedule/types';
import { resolveSchedule } from './resolve.ts';
import { divide } from './series.ts';

function occurrences({ dueAt, repeat, timeZone }: Schedule, until: number): number[] {
  const all: number[] = [];
  for (let at = dueAt; at.getTime() < until; at = nextOccurrence(repeat as Repeat, { timeZone, after: at })) {
    all.push(at.getTime());
    if (!repeat) break;
  }
  return all;
}

test('dividing a repeat loses no occurrence and doubles none, also across a clock change', async () => {
  const cases = fc.record({
    words: fc.constantFrom('every day at 2:30 am', 'weekdays at 7', 'every other day at 11 pm', 'weekends at midnight'),
    day: fc.constantFrom('today', 'tomorrow', 'sunday', 'monday', 'next week', 'this weekend'),
    timeZone: fc.constantFrom('UTC', 'America/New_York', 'Pacific/Auckland'),
    language: fc.constant('en'),
    now: fc.date({ min: new Date('2030-03-01'), max: new Date('2030-04-10'), noInvalidDate: true }),
  });
  const property = fc.asyncProperty(cases, async ({ words, day, ...moment }) => {
    const series = (await resolveSchedule(words, moment)) as Schedule & { repeat: Repeat };
    const spans = await spansNamed([readDays(day)], moment);
    const { rest, taken } = divide(series, { part: { spans }, now: moment.now });
    const until = moment.now.getTime() + 16 * 86_400_000;
    expect([rest, ...taken].flatMap((one) => occurrences(one, until)).sort()).toEqual(occurrences(series, until));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
