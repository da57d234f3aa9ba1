import { sql } from 'kysely';
import type { Db } from '#db/database';
import type { Queue } from '#db/queue';
import type { Timer } from '#features/timers/index';
import { DAY_MS } from '#runtime/durations';
import { sha256 } from '#runtime/sha256';
import { sayIfLate } from '../say.ts';
import { madeAhead } from './clock-ahead.ts';
import type { Job } from './deliver.ts';

/** How long a delivery is kept once it has been seen. */
const KEPT_MS = 30 * DAY_MS;
/** A webhook that has been failing for longer is given up. */
const POSTABLE_MS = 86_400_000;

export interface Backlog {
  nextDueAt: Date | null;
  hasUnqueued: boolean;
  /** When the newest delivery fired that still has a routine to run or a webhook to reach. */
  unfinishedAt: Date | null;
  /** Something fired while the clock was ahead, and the clock has since been put right. */
  wasAhead: boolean;
}

const unfinished = (now: Date) =>
  sql<boolean>`(announcement is null or (to_post and at > ${new Date(now.getTime() - POSTABLE_MS)}))`;

/** The only query that a host with no reminders makes. */
export async function readBacklog(db: Db, now: Date): Promise<Backlog> {
  const { rows } = await sql<Backlog>`
    select min(due_at) as next_due_at, coalesce(bool_or(not queued), false) as has_unqueued,
      (select max(at) from deliveries where ${unfinished(now)}) as unfinished_at,
      exists (select from deliveries where ${madeAhead(now)}) as was_ahead
    from reminders`.execute(db);
  return rows[0] as Backlog;
}

/** Gives pg-boss a job for each occurrence that has none, in the transaction that records it. */
export function enqueueNew(db: Db, queue: Queue<Job>): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const claim = tx.updateTable('reminders').set({ queued: true }).where('queued', '=', false);
    for (const { occurrence, dueAt } of await claim.returning(['occurrence', 'dueAt']).execute()) {
      await queue.send(tx, { name: 'reminder', id: occurrence, startAfter: dueAt });
    }
  });
}

/** Has `enqueueNew` send these again. */
export async function unqueueOverdue(db: Db, now: Date): Promise<void> {
  await db.updateTable('reminders').set({ queued: false }).where('dueAt', '<=', now).execute();
}

/** Sends overdue work again: a killed host's job looks active for a while, and pg-boss drops one that waits for weeks. */
export function recover(db: Db, queue: Queue<Job>, now: Date): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await unqueueOverdue(tx, now);
    const deliveries = await tx
      .selectFrom('deliveries')
      .select(['id', 'announcement'])
      .where(unfinished(now))
      .execute();
    for (const { id, announcement } of deliveries)
      await queue.send(tx, { name: announcement ? 'webhook' : 'routine', id });
  });
}

export async function forgetOldDeliveries(db: Db, now: Date): Promise<void> {
  await db
    .deleteFrom('deliveries')
    .where('seen', '=', true)
    .where('at', '<', new Date(now.getTime() - KEPT_MS))
    .execute();
}

/** Queues a ringing timer for the webhook, once for each time that it runs out, however many hosts see it ring. */
export function enqueueRinging(
  db: Db,
  queue: Queue<Job>,
  { timer, timeZone }: { timer: Timer; timeZone: string },
): Promise<void> {
  const { label: text, conversationId, endsAt, done, language } = timer;
  const id = sha256(`${timer.id} ${endsAt}`).slice(0, 32);
  const [dueAt, at] = [new Date(endsAt ?? ''), new Date()];
  const announcement = done + sayIfLate(dueAt, { now: at, timeZone, language });
  return db.transaction().execute(async (tx) => {
    const added = await tx
      .insertInto('deliveries')
      .values({ id, kind: 'timer', conversationId, text, timeZone, dueAt, at, announcement, seen: true, toPost: true })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (added) await queue.send(tx, { name: 'webhook', id: added.id });
  });
}
