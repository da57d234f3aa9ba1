import { LRUCache } from 'lru-cache';
import { SaysoError } from '#protocol/index';

export interface Rate {
  perSecond: number;
  burst: number;
  refusal: string;
}

const CALLS_PER_SECOND = 200;
const CALLS: Rate = {
  perSecond: CALLS_PER_SECOND,
  burst: 2 * CALLS_PER_SECOND,
  refusal: `A client may make ${CALLS_PER_SECOND} calls a second. Slow down.`,
};
const REMEMBERED_ADDRESSES = 4096;

/** A token bucket. */
export function createRateLimit({ perSecond, burst, refusal }: Rate = CALLS, now = () => performance.now()) {
  let allowance = burst;
  let checkedAt = now();
  return {
    /** Counts a request. It throws `busy` beyond the rate. */
    take() {
      const at = now();
      allowance = Math.min(burst, allowance + ((at - checkedAt) / 1000) * perSecond);
      checkedAt = at;
      if (allowance < 1) throw new SaysoError('busy', refusal);
      allowance--;
    },
    /** Takes one request off the count. */
    giveBack: () => void allowance++,
  };
}

type RateLimit = ReturnType<typeof createRateLimit>;

/** A limit of its own for each network address, so that one client cannot use up another's. */
export function createRateLimits(rate?: Rate): (address?: string) => RateLimit {
  const limits = new LRUCache<string, RateLimit>({
    max: REMEMBERED_ADDRESSES,
    memoMethod: () => createRateLimit(rate),
  });
  return (address = '') => limits.memo(address);
}
