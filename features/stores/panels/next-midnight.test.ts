import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isoDayIn } from '#language/dates/calendar';
import { nextMidnight } from './next-midnight.ts';

const ZONES = ['UTC', 'Asia/Kathmandu', 'America/Santiago', 'Europe/Berlin', 'Australia/Lord_Howe'];

test('the date changes at the next midnight, and not a moment before', () => {
  const moments = fc.date({ min: new Date('2026-01-01'), max: new Date('2029-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(moments, fc.constantFrom(...ZONES), (now, zone) => {
      const midnight = nextMidnight(now, zone);
      expect(isoDayIn(new Date(midnight - 1), zone)).toBe(isoDayIn(now, zone));
      expect(isoDayIn(midnight, zone) > isoDayIn(now, zone)).toBe(true);
    }),
    {
      seed: 1,
      examples: [
        [new Date('2026-10-24T22:00Z'), 'Europe/Berlin'],
        [new Date('2026-09-05T12:00Z'), 'America/Santiago'],
      ],
    },
  );
});
