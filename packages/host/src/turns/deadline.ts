export interface Deadline {
  /** Runs work that is not the turn's own, such as a model's first download, with the clock stopped. */
  excluding<T>(work: Promise<T>): Promise<T>;
  clear(): void;
}

/** Aborts the controller with a `TimeoutError` once `ms` have passed. */
export function startDeadline(controller: AbortController, ms: number): Deadline {
  const expire = (): void => controller.abort(new DOMException('The turn ran out of time.', 'TimeoutError'));
  let endsAt = performance.now() + ms;
  let timer = setTimeout(expire, ms);
  return {
    async excluding(work) {
      const leftMs = endsAt - performance.now();
      clearTimeout(timer);
      return work.finally(() => {
        endsAt = performance.now() + leftMs;
        clearTimeout(timer);
        timer = setTimeout(expire, Math.max(0, leftMs)).unref();
      });
    },
    clear: () => clearTimeout(timer),
  };
}
