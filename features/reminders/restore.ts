import type { Tally } from '#agent/index';
import type { Db } from '#db/database';
import { advance } from './delivery/deliver.ts';
import { say } from './replies.ts';
import { listReminders } from './store.ts';

const notRun = (text: string, language: string): string => say(language, 'routine_not_restored', { text });

/** A reminder that came due is told once, late, since a missed one is worse than a repeat. A routine acts, so it is not. */
async function skipRoutines(tx: Db, now: Date): Promise<number> {
  const running = await tx
    .selectFrom('deliveries')
    .select(['id', 'text', 'language'])
    .where('announcement', 'is', null)
    .execute();
  for (const { id, text, language } of running) {
    await tx
      .updateTable('deliveries')
      .set({ announcement: notRun(text, language) })
      .where('id', '=', id)
      .execute();
  }
  const due = (await listReminders(tx)).filter(({ plan, dueAt }) => plan && dueAt <= now);
  for (const reminder of due) {
    const { occurrence, conversationId, text, language, timeZone, dueAt } = reminder;
    const told = { announcement: notRun(text, language), seen: false, toPost: false, at: now };
    await tx
      .insertInto('deliveries')
      .values({ id: occurrence, kind: 'routine', conversationId, text, language, timeZone, dueAt, ...told })
      .execute();
    await advance(tx, reminder, now);
  }
  return running.length + due.length;
}

export async function afterRestore(tx: Db, now: Date): Promise<Tally[]> {
  const count = await skipRoutines(tx, now);
  await tx.updateTable('deliveries').set({ toPost: false }).where('toPost', '=', true).execute();
  // A backup does not hold the job queue, so every reminder has to be queued again.
  await tx.updateTable('reminders').set({ queued: false }).execute();
  const summary = `Routines that were not run, because they may have run since: ${count}.`;
  return [{ field: 'skippedRoutines', count, say: summary }];
}
