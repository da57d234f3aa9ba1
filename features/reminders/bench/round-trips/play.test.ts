import { expect, test } from 'vitest';
import { roundTrips } from './play.ts';

test('a random subject and schedule are read back exactly, or not acted on', async () => {
  const judged = await roundTrips({ seed: 3, count: 200 });
  expect(judged.filter(({ verdict }) => verdict === 'harmful')).toEqual([]);
  expect(judged.filter(({ verdict }) => verdict === 'right').length).toBeGreaterThan(140);
});
