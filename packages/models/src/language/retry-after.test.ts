import { expect, test } from 'vitest';
import { heedingRetryAfter } from './retry-after.ts';

test.each([
  [429, '0', 2],
  [503, '0.01', 2],
  [429, '60', 1],
  [429, 'Fri, 31 Dec 2100 23:59:59 GMT', 1],
  [429, undefined, 1],
  [500, '0', 1],
])('HTTP %i with Retry-After %s is sent %i times', async (status, after, times) => {
  let sent = 0;
  const send = heedingRetryAfter(async () => {
    sent++;
    return new Response('', { status, headers: after && { 'retry-after': after } });
  });
  expect([(await send('http://127.0.0.1/')).status, sent]).toEqual([status, times]);
});
