import { log } from '#runtime/log';
import type { Parts } from './parts.ts';

/** Work that runs only while no turn does. */
export function quietWork(options: {
  running: Parts['running'];
  quietMs: number;
  work(signal: AbortSignal): Promise<void>;
}) {
  const { running, quietMs, work } = options;
  let controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let last: Promise<void> = Promise.resolve();
  let runs = 0;
  let closed = false;

  /** Asks for a run, once there has been no turn for `quietMs`. */
  function want(): void {
    clearTimeout(timer);
    const whenQuiet = (): void => void ([...running.values()].some((turn) => !turn.inBackground) ? want() : now());
    timer = closed ? undefined : setTimeout(whenQuiet, quietMs).unref();
  }

  /** Runs it without waiting, after any run that is under way. */
  function now(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    const { signal } = controller;
    runs++;
    last = last
      .then(() => (signal.aborted || closed ? undefined : work(signal)))
      .catch((error: unknown) => void (signal.aborted || log.error('background work failed', { error })))
      .finally(() => runs--);
    return last;
  }

  const isWanted = (): boolean => timer !== undefined || runs > 0;

  /** Stops a run at once. It starts again once there has been no turn for `quietMs`. */
  function interrupt(): void {
    if (!isWanted()) return;
    controller.abort();
    controller = new AbortController();
    want();
  }

  return {
    want,
    now,
    interrupt,
    isWanted,
    close() {
      closed = true;
      interrupt();
      return last;
    },
  };
}

export type QuietWork = ReturnType<typeof quietWork>;
