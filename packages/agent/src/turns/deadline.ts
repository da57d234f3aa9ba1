/** Aborts the controller with a `TimeoutError` once `ms` have passed. */
export function startDeadline(controller: AbortController, ms: number) {
  const expire = (): void => controller.abort(new DOMException('The turn ran out of time.', 'TimeoutError'));
  let allowedMs = ms;
  let leftMs = ms;
  let since = 0;
  let timer: NodeJS.Timeout | undefined;
  let stops = 1;

  function stop(): void {
    if (stops++ > 0) return;
    clearTimeout(timer);
    leftMs -= performance.now() - since;
  }
  function go(): void {
    if (--stops > 0) return;
    since = performance.now();
    timer = setTimeout(expire, Math.max(0, leftMs));
  }
  go();
  return {
    /** Runs work that is not the turn's own, such as a model's first download, with the clock stopped. */
    excluding<T>(work: Promise<T>): Promise<T> {
      stop();
      return work.finally(go);
    },
    /** Gives the turn at least this long in all. */
    allow(wantedMs: number) {
      stop();
      leftMs += Math.max(0, wantedMs - allowedMs);
      allowedMs = Math.max(allowedMs, wantedMs);
      go();
    },
    clear: stop,
  };
}

export type Deadline = ReturnType<typeof startDeadline>;
