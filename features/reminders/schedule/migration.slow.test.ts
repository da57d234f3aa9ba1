import { readFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { addDays, addMonths, type Day, isoDay } from '#language/dates/calendar';
import { instantOn } from '#language/dates/zones';
import { nextOccurrence } from '#language/schedule/occurrences';
import { packagePath } from '#runtime/package-path';

const COUNT = 6;
const timeZone = 'America/New_York';

const cases = fc.record({
  unit: fc.constantFrom('minute', 'day', 'week', 'month', 'year'),
  every: fc.integer({ min: 1, max: 3 }),
  first: fc.oneof(fc.nat(730), fc.constantFrom(30, 394, 424)).map((days) => addDays(new Date('2027-01-01'), days)),
  weekdays: fc.subarray([0, 1, 2, 3, 4, 5, 6]),
  // It is skipped by one clock change, and so shows whether the rule keeps such a day.
  clock: fc.constantFrom({ hour: 2, minute: 30 }, { hour: 9, minute: 0 }, { hour: 23, minute: 45 }),
});
type Case = typeof cases extends fc.Arbitrary<infer Value> ? Value : never;

/** A repeat as the last release stored it, and the times at which that release delivered it. */
function released({ unit, every, first, weekdays, clock }: Case): { repeat: object; times: Date[] } {
  const steps = Array.from({ length: COUNT }, (_, step) => step * every);
  if (unit === 'minute') {
    const start = new Date(first.getTime() + 12_345);
    return { repeat: { unit, every, start }, times: steps.map((step) => new Date(start.getTime() + step * 60_000)) };
  }
  const named = unit === 'week' && weekdays.length > 0 ? weekdays : undefined;
  const daysOf = (step: number): Day[] => {
    if (unit === 'day') return [addDays(first, step)];
    if (unit !== 'week') return [addMonths(first, unit === 'year' ? step * 12 : step)];
    const week = [0, 1, 2, 3, 4, 5, 6].map((count) => addDays(first, step * 7 + count));
    return week.filter((day) => (named ?? [first.getUTCDay()]).includes(day.getUTCDay()));
  };
  const times = steps.flatMap(daysOf).map((day) => instantOn(day, clock, timeZone));
  const start = `${isoDay(first)}T${[clock.hour, clock.minute, 0].map((part) => String(part).padStart(2, '0')).join(':')}`;
  const skips = [{ from: times[1].getTime(), until: times[1].getTime() + 1 }];
  const date = unit === 'month' ? first.getUTCDate() : undefined;
  return { repeat: { unit, every, weekdays: named, date, start, skips }, times: times.toSpliced(1, 1) };
}

test('a stored repeat keeps its times and its skipped ones when it becomes a rule', async () => {
  const db = new PGlite();
  onTestFinished(() => db.close());
  const all = fc.sample(cases, { seed: 1, numRuns: 200 }).map(released);
  await db.exec('create table reminders (id int, repeat jsonb); create table deliveries ()');
  for (const [id, { repeat }] of all.entries()) await db.query('insert into reminders values ($1, $2)', [id, repeat]);
  await db.exec('insert into reminders values (1000, null)');

  await db.exec(readFileSync(packagePath('migrations/0018-schedule-rules.sql'), 'utf8'));
  const { rows } = await db.query('select repeat, language from reminders order by id');
  expect(rows.at(-1)).toEqual({ repeat: null, language: 'en' });
  for (const [id, { times }] of all.entries()) {
    const afters = [new Date(times[0].getTime() - 1), ...times.slice(0, -1)];
    const { repeat } = rows[id];
    expect(
      afters.map((after) => nextOccurrence(repeat, { timeZone, after })),
      repeat.rule,
    ).toEqual(times);
  }
});
