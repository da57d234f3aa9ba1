import { type RawBuilder, sql } from 'kysely';
import type { Db } from '#db/database';
import type { Schedule } from '#language/schedule/types';
import { type Delivery, insertReminder, lockReminders, updateReminder } from '../store.ts';

/** Clocks that differ by less are taken to agree. */
const SKEW_MS = 60_000;

/**
 * Holds for a delivery that was made while the clock was ahead: it is dated in the future, and it came late, because
 * the clock had leapt over its time. If instead the clock is behind now, the call that set it is dated in the future too.
 */
export function madeAhead(now: Date): RawBuilder<boolean> {
  const soon = new Date(now.getTime() + SKEW_MS);
  return sql<boolean>`(deliveries.at > ${soon} and kind <> 'timer'
    and deliveries.at > due_at + ${SKEW_MS}::int * interval '1 millisecond'
    and not exists (
      select from receipts where starts_with(tool, kind) and started_at > ${soon} and started_at < due_at))`;
}

/** Puts back what fired while the clock was ahead. */
export async function undoClockAhead(db: Db, now: Date): Promise<void> {
  const { nextOccurrence } = await import('#language/schedule/occurrences');
  const recurs = ({ repeat, timeZone }: Schedule, at: Date): boolean =>
    repeat !== null &&
    nextOccurrence(repeat, { timeZone, after: new Date(at.getTime() - 1) })?.getTime() === at.getTime();

  return db.transaction().execute(async (tx) => {
    const reminders = await lockReminders(tx);
    const fired = await tx.selectFrom('deliveries').selectAll().where(madeAhead(now)).orderBy('dueAt').execute();
    const isFrom = (source: Pick<Delivery, 'text' | 'conversationId'>, delivery: Delivery): boolean =>
      source.text === delivery.text && source.conversationId === delivery.conversationId;

    for (const { id, repeat, timeZone, ...source } of reminders) {
      if (!repeat || !fired.some((delivery) => isFrom(source, delivery))) continue;
      const dueAt = nextOccurrence(repeat, { timeZone, after: now });
      if (dueAt && dueAt < source.dueAt) await updateReminder(tx, { id, schedule: { repeat, timeZone, dueAt } });
    }
    for (const delivery of fired) {
      const { id, kind, conversationId, text, language, timeZone, dueAt } = delivery;
      // A routine has done its work, so only a reminder is taken back.
      if (kind !== 'reminder' || dueAt <= now) continue;
      await tx.deleteFrom('deliveries').where('id', '=', id).execute();
      if (reminders.some((reminder) => isFrom(reminder, delivery) && recurs(reminder, dueAt))) continue;
      await insertReminder(tx, { conversationId, text, language, schedule: { dueAt, timeZone, repeat: null } });
    }
    await tx.updateTable('deliveries').set({ at: now }).where('at', '>', now).execute();
  });
}
