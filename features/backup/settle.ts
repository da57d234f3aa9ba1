import { sql } from 'kysely';
import { ABANDON_RECEIPTS } from '#agent/conversations/turns';
import type { Db } from '#db/database';
import { nextOccurrence } from '#features/reminders/schedule';
import { deleteReminders, listReminders, updateReminder } from '#features/reminders/store';
import { STATES } from '#features/workspaces/apply';

const TURN_ENDED =
  'This request was still running when the backup was taken, and may have gone on since, so it was not resumed. `sayso receipts` shows what had been done.';
const WRITE_UNKNOWN = 'It was being written when the backup was taken. Look at the folder before you try again.';

const notRun = (text: string): string =>
  `The routine "${text}" was not run after the restore, because it may have run since the backup was taken.`;

export interface Settled {
  endedTurns: number;
  skippedRoutines: number;
}

async function endTurns(tx: Db): Promise<number> {
  const { rows } = await sql`
    with ended as (
      update turns set state = 'failed', error_code = 'internal', ended_at = now(), lease_epoch = lease_epoch + 1
      where ended_at is null returning id, conversation_id
    ), told as (
      insert into traces (turn_id, error, trace)
      select ended.id, ${TURN_ENDED}, 'null' from ended join conversations c on c.id = conversation_id where not private
      on conflict do nothing
    )
    select from ended`.execute(tx);
  await ABANDON_RECEIPTS.execute(tx);
  await sql`
    update receipts set expires_at = now() - interval '1 minute'
    where status = 'awaiting-approval' and answered_by is null`.execute(tx);
  await tx.deleteFrom('hosts').execute();
  return rows.length;
}

/** A reminder that came due is told once, late, since a missed one is worse than a repeat. A routine acts, so it is not. */
async function skipRoutines(tx: Db, now: Date): Promise<number> {
  const running = await tx.selectFrom('deliveries').select(['id', 'text']).where('announcement', 'is', null).execute();
  for (const { id, text } of running) {
    await tx
      .updateTable('deliveries')
      .set({ announcement: notRun(text) })
      .where('id', '=', id)
      .execute();
  }
  const due = (await listReminders(tx)).filter(({ plan, dueAt }) => plan && dueAt <= now);
  for (const { id, occurrence, conversationId, text, timeZone, dueAt, repeat } of due) {
    const told = { announcement: notRun(text), seen: false, toPost: false, at: now };
    await tx
      .insertInto('deliveries')
      .values({ id: occurrence, kind: 'routine', conversationId, text, timeZone, dueAt, ...told })
      .execute();
    const next = repeat && nextOccurrence(repeat, { timeZone, after: now });
    if (next) await updateReminder(tx, { id, schedule: { repeat, timeZone, dueAt: next } });
    else await deleteReminders(tx, [id]);
  }
  return running.length + due.length;
}

/** Rolling such a write back could undo, in the user's folder, one that has long been finished. */
async function dropFolderWrites(tx: Db): Promise<void> {
  for (const { during, back } of Object.values(STATES)) {
    await tx
      .updateTable('proposals')
      .set({ state: back, problem: WRITE_UNKNOWN })
      .where('state', '=', during)
      .execute();
  }
  await tx.updateTable('proposals').set({ operation: null }).where('state', '<>', 'restore-failed').execute();
}

/** The home that was backed up may have gone on. Nothing that it could have done since is left to be done again. */
export async function settleRestored(tx: Db, now: Date): Promise<Settled> {
  const settled = { endedTurns: await endTurns(tx), skippedRoutines: await skipRoutines(tx, now) };
  await dropFolderWrites(tx);
  await tx.updateTable('deliveries').set({ toPost: false }).where('toPost', '=', true).execute();
  await sql`delete from timers where ends_at <= ${now}`.execute(tx);
  // pg-boss starts empty.
  await tx.updateTable('reminders').set({ queued: false }).execute();
  return settled;
}
