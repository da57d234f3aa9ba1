import { SaysoError } from '#protocol/errors';

export const CALLS_PER_SECOND = 200;
const BURST = 2 * CALLS_PER_SECOND;

/** A token bucket. Call it for each request; it throws `busy` beyond the rate. */
export function createRateLimit(): () => void {
  let allowance = BURST;
  let checkedAt = performance.now();
  return () => {
    const now = performance.now();
    allowance = Math.min(BURST, allowance + ((now - checkedAt) / 1000) * CALLS_PER_SECOND);
    checkedAt = now;
    if (allowance < 1) throw new SaysoError('busy', `A client may make ${CALLS_PER_SECOND} calls a second. Slow down.`);
    allowance--;
  };
}
