import type { Events } from '#agent/events';
import type { Db } from '#db/database';
import { createQueue } from '#runtime/promises';
import { watchWallClock } from '#runtime/wall-clock';
import type { Timer as ShownTimer } from './protocol.ts';
import { dismissTimers, listTimers, type Timer as StoredTimer } from './store.ts';

const RETRY_MS = 1000;

type Timer = ShownTimer & Pick<StoredTimer, 'name'>;

export type Timers = ReturnType<typeof watchTimers>;

const stateOf = (timers: Timer[]): string =>
  JSON.stringify(timers.map((timer) => (timer.endsAt ? { ...timer, remainingSeconds: 0 } : timer)));

/** Wakes when a timer is due, so that it rings. */
export function watchTimers({ db, events }: { db: Db; events: Events }) {
  const inTurn = createQueue();
  let timers: Timer[] = [];
  const check = (): void => void refresh().catch(() => clock.set(Date.now() + RETRY_MS));
  const clock = watchWallClock(check);

  const refresh = (): Promise<Timer[]> =>
    inTurn(async () => {
      const before = stateOf(timers);
      timers = (await listTimers(db, new Date())).map((timer) => ({
        ...timer,
        endsAt: timer.endsAt?.toISOString() ?? null,
      }));
      if (stateOf(timers) !== before) events.emit({ type: 'timers', timers });
      const running = timers.filter(({ state }) => state === 'running');
      // The clock is watched while one rings too, since it may be ringing only because the clock is ahead.
      const watched = timers.some(({ state }) => state === 'ringing') ? Number.MAX_SAFE_INTEGER : Infinity;
      clock.set(Math.min(watched, ...running.map(({ endsAt }) => Date.parse(endsAt ?? ''))));
      return timers;
    });

  return {
    /** As of the last refresh. */
    known: () => timers,
    /** Reads the timers again, and tells every client if they changed. */
    refresh,
    /** The same, without waiting. It tries again until the database answers. */
    check,
    async dismiss(id?: string) {
      await dismissTimers(db, new Date(), id);
      await refresh();
    },
    close: clock.close,
  };
}
