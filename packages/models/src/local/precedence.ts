import { setTimeout as sleep } from 'node:timers/promises';

/** Longer than the gap between two calls of one turn. */
const QUIET_MS = 3000;

type Work<T> = (signal: AbortSignal) => Promise<T>;

/** Gives the one embedded model to whoever is waiting for an answer. */
export interface Precedence {
  first<T>(work: Work<T>, signal: AbortSignal): Promise<T>;
  /** Work that is stopped when other work comes, and begun again once none has come for a while. */
  yielding<T>(work: Work<T>, signal: AbortSignal): Promise<T>;
}

export function createPrecedence(quietMs = QUIET_MS): Precedence {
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
