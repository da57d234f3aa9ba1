/** A live session's only source of time, so that a test can replay one without waiting. */
export interface Clock {
  /** Milliseconds from any fixed point. It never goes back. */
  now(): number;
  /** Calls `run` once `ms` have passed. Returns the way to cancel that. */
  after(ms: number, run: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(ms, run) {
    const timeout = setTimeout(run, ms);
    return () => clearTimeout(timeout);
  },
};
