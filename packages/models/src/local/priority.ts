import { setTimeout as sleep } from 'node:timers/promises';

/** Longer than the gap between two calls of one turn. */
const QUIET_MS = 3000;

type Work<T> = (signal: AbortSignal) => Promise<T>;

/** Shares the one embedded model, so that a call that someone is waiting for goes ahead of background work. */
export interface Priority {
  first<T>(work: Work<T>, signal: AbortSignal): Promise<T>;
  /** Work that is stopped when other work comes, and begun again once none has come for a while. */
  yielding<T>(work: Work<T>, signal: AbortSignal): Promise<T>;
}

export function createPriority(quietMs = QUIET_MS): Priority {
  let arrival = new AbortController();
  let running = 0;
  return {
    first(work, signal) {
      arrival.abort();
      arrival = new AbortController();
      running++;
      return work(signal).finally(() => running--);
    },
    async yielding(work, signal) {
      for (;;) {
        const displaced = arrival.signal;
        try {
          if (running === 0) return await work(AbortSignal.any([signal, displaced]));
        } catch (error) {
          if (!displaced.aborted) throw error;
        }
        await sleep(quietMs, undefined, { signal });
      }
    },
  };
}
