import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIRST_TEXTS, lookBack } from './look-back.ts';

test('it searches the newest messages with no gap, says how far it came, and keeps to its time', async () => {
  const deadlines = fc.constantFrom(0, 700, Number.POSITIVE_INFINITY);
  const sizes = fc.integer({ min: 1, max: 200_000 });
  const property = fc.asyncProperty(sizes, sizes, fc.nat(100), deadlines, async (size, match, pace, deadline) => {
    let [now, next] = [0, size];
    async function search(first: number, last: number): Promise<number[]> {
      expect(last).toBe(next);
      next = first - 1;
      now += ((last - first + 1) * pace) / 1000;
      return first <= match && match <= last ? [match] : [];
    }
    const { uids, first } = await lookBack({ size, deadline, search, clock: () => now });
    expect([first, uids]).toEqual([next + 1, first <= match && match <= size ? [match] : []]);
    expect(now).toBeLessThanOrEqual(Math.max(deadline, (FIRST_TEXTS * pace) / 1000) + 1e-6);
    if (deadline > 700 && uids.length === 0) expect(first).toBe(1);
  });
  await fc.assert(property, { seed: 1 });
});
