import type { Db as Connection } from 'pg-boss';
import { logFailure } from '#runtime/log';
import type { Db } from './database.ts';
import { SCRIPT_MARK } from './embedded.ts';

/** Whoever knows that a job is due calls `wake`, so polling only has to find retries and other hosts' jobs. */
const POLL_SECONDS = 5;
const STOP_TIMEOUT_MS = 5000;
/** How soon the jobs of a host that has gone silent are noticed. */
const FAILOVER = { superviseIntervalSeconds: 2, monitorIntervalSeconds: 2 };
const QUEUE_OPTIONS = {
  heartbeatSeconds: 10,
  retryLimit: 12,
  retryDelay: 2,
  retryBackoff: true,
  retryDelayMax: 900,
  deleteAfterSeconds: 86_400,
};

/** A job is only the id of a row, so no user's text is in the queue. */
export interface Queue<Name extends string> {
  /** The job commits with `tx`. */
  send(tx: Db, job: { name: Name; id: string; startAfter?: Date }): Promise<void>;
  /** Looks for due jobs now. */
  wake(name: Name): void;
  close(): Promise<void>;
}

export interface QueueOptions<Name extends string> {
  db: Db;
  /** Set when `db` is on a server, where pg-boss has connections of its own. */
  url?: string;
  /** A job may run again after a crash, so each must be safe to repeat. One that throws is retried. */
  handlers: Record<Name, (id: string, queue: Queue<Name>) => Promise<void>>;
  /** How many jobs of a name run at once, where that is more than one. */
  concurrency?: Partial<Record<Name, number>>;
}

/** pg-boss takes its turn on the one connection like any other caller, so it never lands in another's transaction. */
function sharing(connection: Connection): Connection {
  return { executeSql: (text, values) => connection.executeSql(values?.length ? text : SCRIPT_MARK + text, values) };
}

/** Loads and starts pg-boss, which installs its schema the first time. Never call it inside a transaction. */
export async function openQueue<Name extends string>(options: QueueOptions<Name>): Promise<Queue<Name>> {
  const { db, url, handlers, concurrency } = options;
  const { PgBoss, fromKysely, systemClock } = await import('pg-boss');
  const boss = new PgBoss({
    ...(url
      ? { ...(await import('./watched-client.ts')).connectionTo(url), max: 2, ...FAILOVER }
      : { db: sharing(fromKysely(db.withoutPlugins())), backend: 'pglite' }),
    // A monotonic clock, as pg-boss's timers spin if the system's is put back. Jobs are due by the database's clock.
    clock: { ...systemClock, now: () => Math.round(performance.timeOrigin + performance.now()) },
    schedule: false,
    registerInstance: false,
    reindex: false,
    flowIntervalSeconds: 3600,
    openTelemetry: { enabled: false },
  });
  boss.on('error', logFailure('the job queue failed'));

  const workers: { name: Name; id: string }[] = [];
  const queue: Queue<Name> = {
    async send(tx, { name, id, startAfter }) {
      await boss.send(name, { id }, { startAfter, db: fromKysely(tx) });
    },
    wake(name) {
      for (const worker of workers) if (worker.name === name) boss.notifyWorker(worker.id);
    },
    close: () => boss.stop({ timeout: STOP_TIMEOUT_MS }),
  };

  try {
    await boss.start();
    const names = Object.keys(handlers) as Name[];
    for (const name of names) await boss.createQueue(name, QUEUE_OPTIONS);
    // One call for each worker, because `localConcurrency` gives no way to wake any but the first.
    for (const name of names.flatMap((one) => Array<Name>(concurrency?.[one] ?? 1).fill(one))) {
      const id = await boss.work<{ id: string }>(name, { pollingIntervalSeconds: POLL_SECONDS }, async (jobs) => {
        // Another may be due behind this one.
        queue.wake(name);
        for (const { data } of jobs) await handlers[name](data.id, queue);
      });
      workers.push({ name, id });
    }
    return queue;
  } catch (error) {
    await queue.close();
    throw error;
  }
}
