import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzzing, moment, nearly, refused } from '#test/fuzz';
import { resolveSchedule } from './resolve.ts';

const SCHEDULES = [
  ...[
    'in 20 minutes',
    'in 2 hours and 30 minutes',
    'in 3 weeks at 8',
    'in 2 months at 9',
    'tomorrow at 7:30 pm',
    'at noon',
  ],
  ...['on March 3 at 9', 'on the 31st', 'on 2030-02-28 at 23:59', 'next Friday evening', 'at quarter to 8', 'on 12/25'],
  ...['every 2 weeks on Monday at 9', 'every 45 minutes', 'every month on the 31st at 8', 'every year on February 29'],
  ...['every weekday at 6 am', 'on the 1st Monday of every month', 'every 3 days', 'the day after tomorrow at 1530'],
];

test('words for a time give a moment to come, or a refusal', async () => {
  await fc.assert(
    fc.asyncProperty(nearly(SCHEDULES), moment, (words, at) =>
      resolveSchedule(words, { ...at, language: 'en' }).then(
        ({ dueAt }) => void expect(+dueAt).toBeGreaterThan(+at.now),
        refused,
      ),
    ),
    fuzzing(500),
  );
});

test.each(['minutes', 'days at 9', 'weeks at 9', 'months at 9'])('a repeat after countless %s is refused', (unit) => {
  const at = { now: new Date('2026-01-01T00:00:00Z'), timeZone: 'UTC', language: 'en' };
  return expect(resolveSchedule(`every ${'9'.repeat(25)} ${unit}`, at)).rejects.toMatchObject({ code: 'refused' });
});
