import fc from 'fast-check';
import { RRuleTemporal } from 'rrule-temporal';
import { expect, test } from 'vitest';
import { DAY_CODES } from '#language/schedule/rule';
import { DAY_MS } from '#runtime/durations';
import { plainRule } from './plain-rule.ts';
import { partsOf } from './rule.ts';
import { writtenValue } from './stamps.ts';

test('a plain rule has the occurrences that the library gives', () => {
  const weekly = fc
    .tuple(fc.subarray(DAY_CODES, { minLength: 1 }), fc.constantFrom(...DAY_CODES))
    .map(([days, start]) => `WEEKLY;BYDAY=${days};WKST=${start}`);
  const frequencies = fc.oneof(weekly, fc.constantFrom('DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY'));
  fc.assert(
    fc.property(
      frequencies,
      fc.integer({ min: 1, max: 3 }),
      fc.constantFrom('', ';COUNT=5'),
      fc.nat(70),
      (frequency, every, count, day) => {
        const [rule, wall] = [`FREQ=${frequency};INTERVAL=${every}${count}`, Date.UTC(2024, 0, 1 + day, 9)];
        const rruleString = `DTSTART:${writtenValue({ wall, isDate: false })}Z\nRRULE:${rule}`;
        const [lowest, highest] = [wall + 3 * DAY_MS, wall + 400 * DAY_MS];
        const expected = new RRuleTemporal({ rruleString }).between(new Date(lowest), new Date(highest), true);
        expect(plainRule(partsOf(rule), wall)?.(lowest, highest)).toEqual(expected.map((one) => one.epochMilliseconds));
      },
    ),
    { seed: 4, numRuns: 100 },
  );
});
