import type { Needs } from '#agent/index';
import { json } from '#db/storable';
import { logFailure } from '#runtime/log';
import { createQueue } from '#runtime/promises';
import { updateReminder } from '../store.ts';

/** Moves each reminder as far as its event has moved. One whose event is gone is kept unsaid, since the event may come back. */
async function follow({ db, calendar, events }: Needs<'db' | 'calendar' | 'events'>): Promise<void> {
  if (!calendar.isConnected()) return;
  const following = await db.selectFrom('reminders').selectAll().where('follows', 'is not', null).execute();
  for (const { id, follows, dueAt, timeZone, repeat, occurrence } of following) {
    const event = follows && !repeat ? await calendar.locate(follows.eventId, timeZone) : undefined;
    if (!follows || event === undefined) continue;
    const start = event ? +event.start : follows.start;
    const isGone = !event || +event.end < Date.now() || undefined;
    if (start === follows.start && isGone === follows.isGone) continue;
    await db.transaction().execute(async (tx) => {
      const asRead = tx.updateTable('reminders').where('id', '=', id).where('occurrence', '=', occurrence);
      const marked = await asRead
        .set({ follows: json({ ...follows, start, isGone }) })
        .returning('id')
        .execute();
      const schedule = { dueAt: new Date(+dueAt + start - follows.start), timeZone, repeat };
      if (marked.length > 0 && start !== follows.start) await updateReminder(tx, { id, schedule });
    });
    events.changed('reminders');
  }
}

/** Returns the way to stop. */
export function followEvents(host: Needs<'db' | 'calendar' | 'events'>): () => Promise<void> {
  const inTurn = createQueue();
  const review = (): void =>
    void inTurn(() => follow(host)).catch(logFailure('moving reminders with their events failed'));
  const stop = host.events.onEvent((event) => event.type === 'changed' && event.what === 'calendar' && review());
  review();
  return () => inTurn(async () => stop());
}
