import type { Db } from '#db/database';
import type { Timer } from '#protocol/records';
import { createQueue } from '#runtime/promises';
import { dismissTimers, listTimers } from '#tools/everyday/timers/store';
import type { Events } from './events.ts';

/** A timeout does not count the time that a laptop sleeps, so the wall clock is checked this often. */
const CLOCK_CHECK_MS = 1000;

export interface Timers {
  /** As of the last refresh. */
  known(): Timer[];
  /** Reads the timers again, and tells every client if they changed. */
  refresh(): Promise<Timer[]>;
  dismiss(id?: string): Promise<void>;
  close(): void;
}

const stateOf = (timers: Timer[]): string =>
  JSON.stringify(timers.map((timer) => (timer.endsAt ? { ...timer, remainingSeconds: 0 } : timer)));

/** Wakes when a timer is due, so that it rings. */
export function watchTimers({ db, events }: { db: Db; events: Events }): Timers {
  const inTurn = createQueue();
  let timers: Timer[] = [];
  let wake: NodeJS.Timeout | undefined;
  let closed = false;

  function wait(leastMs = 0): void {
    clearTimeout(wake);
    const due = Math.min(
      ...timers.filter(({ state }) => state === 'running').map(({ endsAt }) => Date.parse(endsAt ?? '')),
    );
    if (closed || due === Infinity) return;
    const check = (): void => (Date.now() < due ? wait() : void refresh().catch(() => wait(CLOCK_CHECK_MS)));
    wake = setTimeout(check, Math.max(leastMs, Math.min(CLOCK_CHECK_MS, due - Date.now())));
  }

  const refresh = (): Promise<Timer[]> =>
    inTurn(async () => {
      const before = stateOf(timers);
      timers = (await listTimers(db, new Date())).map((timer) => ({
        ...timer,
        endsAt: timer.endsAt?.toISOString() ?? null,
      }));
      if (stateOf(timers) !== before) events.emit({ type: 'timers', timers });
      wait();
      return timers;
    });

  return {
    known: () => timers,
    refresh,
    async dismiss(id) {
      await dismissTimers(db, new Date(), id);
      await refresh();
    },
    close() {
      closed = true;
      clearTimeout(wake);
    },
  };
}
