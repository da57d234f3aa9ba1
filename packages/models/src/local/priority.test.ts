import { once } from 'node:events';
import { expect, it } from 'vitest';
import { createPriority } from './priority.ts';

it('stops learning for a request, and begins it again afterwards', async () => {
  const { first, yielding } = createPriority(1);
  const { signal } = new AbortController();
  const order = [];
  const learned = yielding(async (stop) => {
    if (order.push('learning') > 1) return 'learned';
    await once(stop, 'abort');
    throw stop.reason;
  }, signal);
  await first(async () => order.push('request'), signal);
  expect([await learned, order]).toEqual(['learned', ['learning', 'request', 'learning']]);
});
