import { setTimeout as sleep } from 'node:timers/promises';
import type { Needs } from '#agent/index';
import { openQueue, type Queue } from '#db/queue';
import type { Timer } from '#features/timers/index';
import { cadenceOf } from '#language/schedule/rule';
import type { Schedule } from '#language/schedule/types';
import type { HostEvent } from '#protocol/index';
import { logFailure } from '#runtime/log';
import { createQueue } from '#runtime/promises';
import { watchWallClock } from '#runtime/wall-clock';
import {
  type Backlog,
  enqueueNew,
  enqueueRinging,
  forgetOldDeliveries,
  readBacklog,
  recover,
  unqueueOverdue,
} from './backlog.ts';
import { undoClockAhead } from './clock-ahead.ts';
import { type Deliverer, type Job, jobHandlers } from './deliver.ts';

/** How often the table is read, for what another host on the same server has set. */
const REVIEW_MS = 30_000;
/** pg-boss starts this long before it is needed. */
const WARM_UP_MS = 2 * REVIEW_MS;
/** While something is overdue, as when the database's clock is a little behind. */
const NUDGE_MS = 200;
/** A reminder that is this late may be in the hands of a host that has died, and pg-boss takes longer to see that. */
const RESEND_MS = 4000;
const RETRY_MS = 2000;
/** How long a background host stays for a routine or a webhook that has not finished. */
const LINGER_MS = 10 * 60_000;
/** A routine may wait half an hour for a tool, and others are due meanwhile. */
const ROUTINES_AT_ONCE = 4;
const CATCH_UP_MS = 5000;
const CATCH_UP_POLL_MS = 25;

export type Scheduler = ReturnType<typeof createScheduler>;

/**
 * Keeps pg-boss in step with the reminders table, and wakes it when the wall clock says that a job is due. It is not
 * loaded until there is something to queue or deliver.
 */
export function createScheduler(parts: Deliverer & Needs<'timers' | 'databaseUrl'>) {
  const { db, events, settings } = parts;
  const inTurn = createQueue();
  const clock = watchWallClock(() => void review());
  let backlog: Backlog | undefined;
  let queue: Queue<Job> | undefined;
  let resentAt = Date.now();
  let closed = false;

  const dueMs = (): number => backlog?.nextDueAt?.getTime() ?? Infinity;

  async function started(): Promise<Queue<Job>> {
    if (queue) return queue;
    const concurrency = { routine: ROUTINES_AT_ONCE };
    queue = await openQueue({ db, url: parts.databaseUrl, handlers: jobHandlers(parts), concurrency });
    await recover(db, queue, new Date());
    await enqueueNew(db, queue);
    await forgetOldDeliveries(db, new Date());
    return queue;
  }

  const attempt = (work: () => Promise<void>): Promise<void> =>
    inTurn(async () => (closed ? undefined : work())).catch(logFailure('reviewing the reminders failed'));

  const review = (): Promise<void> =>
    attempt(async () => {
      clock.set(Date.now() + RETRY_MS);
      backlog = await readBacklog(db, new Date());
      resentAt = Math.min(resentAt, Date.now());
      if (backlog.wasAhead) {
        await undoClockAhead(db, new Date());
        return events.changed('reminders');
      }
      if (!backlog.hasUnqueued && !backlog.unfinishedAt && dueMs() > Date.now() + WARM_UP_MS)
        return clock.set(Date.now() + REVIEW_MS);
      const running = await started();
      const isStuck = Date.now() - Math.max(dueMs(), resentAt) > RESEND_MS;
      if (isStuck) {
        resentAt = Date.now();
        await unqueueOverdue(db, new Date());
      }
      if (backlog.hasUnqueued || isStuck) await enqueueNew(db, running);
      if (backlog.unfinishedAt) for (const job of ['routine', 'webhook'] as const) running.wake(job);
      const now = Date.now();
      if (dueMs() <= now) running.wake('reminder');
      clock.set(dueMs() <= now ? now + NUDGE_MS : Math.min(dueMs(), now + REVIEW_MS));
    });

  function postRinging(timers: Timer[]): void {
    const ringing = timers.filter(({ state }) => state === 'ringing');
    if (ringing.length === 0) return;
    void attempt(async () => {
      const { webhookUrl, timeZone } = settings();
      for (const timer of webhookUrl ? ringing : []) await enqueueRinging(db, await started(), { timer, timeZone });
    }).then(review);
  }

  function onEvent(event: HostEvent): void {
    if (event.type === 'timers') postRinging(event.timers);
    if (event.type === 'changed' && event.what === 'reminders') void review();
  }

  let stopListening = (): void => {};
  return {
    async start() {
      stopListening = events.onEvent(onEvent);
      void review();
      postRinging(parts.timers.known());
    },
    /** Resolves once what is overdue has fired, or after a few seconds. */
    async caughtUp() {
      const askedAt = Date.now();
      while (!closed && (!backlog || backlog.wasAhead || dueMs() <= askedAt) && Date.now() - askedAt < CATCH_UP_MS) {
        await sleep(CATCH_UP_POLL_MS);
      }
    },
    isBusy: () => dueMs() - Date.now() <= NEAR_MS || Date.now() - (backlog?.unfinishedAt?.getTime() ?? 0) < LINGER_MS,
    async close() {
      closed = true;
      stopListening();
      clock.close();
      await inTurn(async () => queue?.close());
    },
  };
}

/** A background host stays for a reminder that is this near. */
const NEAR_MS = 2 * 3_600_000;

/** Whether this host will still be running at every occurrence, unless it is stopped. */
export function coverage(isServing: boolean): (schedule: Schedule) => boolean {
  return ({ dueAt, repeat }) => {
    const cadence = cadenceOf(repeat);
    const staysBetween = !repeat || (cadence?.unit === 'minute' && cadence.every * 60_000 <= NEAR_MS);
    return isServing || (dueAt.getTime() - Date.now() <= NEAR_MS && staysBetween);
  };
}
