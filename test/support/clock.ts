import { setImmediate as nextTask } from 'node:timers/promises';
import type { Clock } from '#voice/live/clock';

export interface ManualClock extends Clock {
  /** Moves time on, and runs each timer that falls due together with the promises that it settles. */
  pass(ms: number): Promise<void>;
  hasTimers(): boolean;
}

/** A clock that stands still until a test moves it. */
export function manualClock(): ManualClock {
  const timers = new Set<{ dueMs: number; run(): void }>();
  let nowMs = 0;
  return {
    now: () => nowMs,
    after(ms, run) {
      const timer = { dueMs: nowMs + ms, run };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    async pass(ms) {
      const endMs = nowMs + ms;
      for (;;) {
        await nextTask();
        const [next] = [...timers].sort((a, b) => a.dueMs - b.dueMs);
        if (!next || next.dueMs > endMs) break;
        timers.delete(next);
        nowMs = next.dueMs;
        next.run();
      }
      nowMs = endMs;
    },
    hasTimers: () => timers.size > 0,
  };
}
