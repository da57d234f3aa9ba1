import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextOccurrence, resolveSchedule } from './schedule.ts';
import { divide, spansNamed } from './series.ts';
import type { Repeat, Schedule } from './store.ts';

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
    now: fc.date({ min: new Date('2030-03-01'), max: new Date('2030-04-10'), noInvalidDate: true }),
  });
  const property = fc.asyncProperty(cases, async ({ words, day, ...moment }) => {
    const series = (await resolveSchedule(words, moment)) as Schedule & { repeat: Repeat };
    const spans = await spansNamed(day, [series], moment);
    const { rest, taken } = divide(series, { part: { spans }, now: moment.now });
    const until = moment.now.getTime() + 16 * 86_400_000;
    expect([rest, ...taken].flatMap((one) => occurrences(one, until)).sort()).toEqual(occurrences(series, until));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
