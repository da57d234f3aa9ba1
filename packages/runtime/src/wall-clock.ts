/** A timeout does not count the time that a laptop sleeps, so the wall clock is checked this often. */
const CLOCK_CHECK_MS = 1000;

/** Calls `ring` once the wall clock has reached the time that was last set, or has been put back. */
export function watchWallClock(ring: () => void) {
  let timeout: NodeJS.Timeout | undefined;
  let closed = false;
  /** The latest time seen since it last rang. The clock may also go back between two calls of `set`. */
  let latestMs = 0;

  /** Replaces the time that it waits for. With `Infinity` it waits for nothing. */
  function set(dueMs: number): void {
    clearTimeout(timeout);
    if (closed || dueMs === Infinity) return;
    latestMs = Math.max(latestMs, Date.now());
    const waitMs = Math.max(0, Math.min(CLOCK_CHECK_MS, dueMs - Date.now()));
    timeout = setTimeout(() => {
      if (Date.now() < dueMs && Date.now() >= latestMs) return set(dueMs);
      latestMs = Date.now();
      ring();
    }, waitMs);
  }

  return {
    set,
    close() {
      closed = true;
      clearTimeout(timeout);
    },
  };
}
