import { sql } from 'kysely';
import { ABANDON_RECEIPTS } from '#agent/conversations/turns';
import type { DataHooks, Tally } from '#agent/index';
import type { Db } from '#db/database';

const TURN_ENDED =
  'This request was still running when the backup was taken, and may have gone on since, so it was not resumed. Its receipts show what had been done.';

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

/** The home that was backed up may have gone on. Nothing that it could have done since is left to be done again. */
export async function settleRestored(tx: Db, dataHooks: DataHooks[], now: Date, home: string): Promise<Tally[]> {
  const count = await endTurns(tx);
  const say = `Unfinished requests that were ended: ${count}. \`sayso approvals\` lists any uncertain call.`;
  const tallies = [{ field: 'endedTurns', count, say }];
  for (const { afterRestore } of dataHooks) tallies.push(...((await afterRestore?.(tx, now, home)) ?? []));
  return tallies;
}
