import { type RawBuilder, sql } from 'kysely';
import type { Db } from '#db/database';
import { FORGOTTEN } from '#protocol/index';
import type { Lease } from './lease.ts';
import type { TurnOptions } from './tables.ts';
import { ABANDON_RECEIPTS } from './turns.ts';

/** A host that sends no heartbeat for this long, by the database's clock, loses its turns. */
export const HEARTBEAT_TIMEOUT_SECONDS = 6;

const isAlive = sql`seen_at > now() - ${sql.lit(HEARTBEAT_TIMEOUT_SECONDS)} * interval '1 second'`;
const isAbandoned = sql`ended_at is null and not exists (select from hosts where id = host_id and ${isAlive})`;

interface HeartbeatAnswer {
  /** The other hosts that are alive. */
  peers: string[];
  /** The unfinished turns of hosts whose heartbeat has stopped. */
  abandoned: string[];
  /** This host's unfinished turns that are not among `running`. */
  stranded: string[];
  /** Those of `running` that this host has lost, or that another asked it to cancel. */
  toStop: string[];
}

/** Records that this host is alive, and finds out about the others. */
export async function sendHeartbeat(
  db: Db,
  { hostId, running }: { hostId: string; running: string[] },
): Promise<HeartbeatAnswer> {
  const { rows } = await sql<HeartbeatAnswer>`
    with seen as (
      insert into hosts (id, seen_at) values (${hostId}, now()) on conflict (id) do update set seen_at = now()
    )
    select array(select id::text from hosts where id <> ${hostId} and ${isAlive}) as peers,
      array(select id::text from turns where ended_at is null and host_id = ${hostId} and id <> all (${running}::uuid[]))
        as stranded,
      array(select id::text from turns where ${isAbandoned} and host_id <> ${hostId} order by seq) as abandoned,
      array(select id::text from turns where id = any (${running}::uuid[]) and (host_id <> ${hostId} or cancelling))
        as to_stop`.execute(db);
  return rows[0] as HeartbeatAnswer;
}

export async function removeHost(db: Db, hostId: string): Promise<void> {
  await db.deleteFrom('hosts').where('id', '=', hostId).execute();
}

/** A turn that another process began. */
export interface TakenTurn extends Lease {
  sessionId: string;
  conversationId: string;
  seq: number;
  isPrivate: boolean;
  deviceId: string | null;
  /** Null if it was private, or has been forgotten. */
  text: string | null;
  options: TurnOptions;
  cancelling: boolean;
  inBackground: boolean;
  at: Date;
  /** The request that it goes on with, if it had begun to act on an answer. */
  root: { turnId: string; text: string | null; modelCalls: number } | null;
  /** The task of its newest attempt. */
  task: string | null;
  attempts: number;
  modelCalls: number;
}

/** Which unfinished turns to take: all that there are, this home's, one of this home's, or one of a host without a heartbeat. */
export type Taking = 'all' | 'own' | { own: string } | { abandoned: string };

function condition(hostId: string, which: Taking): RawBuilder<unknown> {
  if (typeof which === 'string') return sql`ended_at is null and (host_id = ${hostId} or ${which === 'all'})`;
  if ('own' in which) return sql`id = ${which.own} and ended_at is null and host_id = ${hostId}`;
  return sql`id = ${which.abandoned} and host_id <> ${hostId} and ${isAbandoned}`;
}

/** A yes that was recorded, but whose call never began, is taken back, so that its turn starts again and gives it afresh. */
async function reopenUnusedApprovals(tx: Db, turnIds: string[]): Promise<void> {
  await sql`
    with unused as (
      select t.id as answer_id, last.* from turns t join conversations c on c.id = t.conversation_id, lateral (
        select r.id, r.turn_id, r.status from receipts r join turns u on u.id = r.turn_id
        where u.conversation_id = t.conversation_id and t.continues in (u.id, u.continues)
        order by u.seq desc, r.status = 'approved' desc limit 1) last
      where t.id = any (${turnIds}::uuid[]) and last.status = 'approved' and not t.cancelling and not c.private),
    questions as (update receipts set status = 'awaiting-approval', answered_by = null where id in (select id from unused)),
    askers as (update turns set state = 'awaiting-approval' where id in (select turn_id from unused))
    update turns set continues = null where id in (select answer_id from unused)`.execute(tx);
}

/** Moves leases to this host, so that their last holder writes nothing more. A change that was in flight is uncertain. */
export async function takeTurns(db: Db, hostId: string, which: Taking): Promise<TakenTurn[]> {
  return db.transaction().execute(async (tx) => {
    const { rows: moved } = await sql<{ id: string }>`
      update turns set host_id = ${hostId}, lease_epoch = lease_epoch + 1 where ${condition(hostId, which)}
      returning id`.execute(tx);
    if (moved.length === 0) return [];
    // Only a later statement sees what the last holder committed while the first waited for its lock.
    const ids = moved.map(({ id }) => id);
    await sql`${ABANDON_RECEIPTS} and turn_id = any (${ids}::uuid[])`.execute(tx);
    await reopenUnusedApprovals(tx, ids);
    const { rows } = await sql<TakenTurn>`
      select t.id as turn_id, lease_epoch as epoch, session_id, conversation_id, seq, private as is_private, device_id, options,
        cancelling, state = 'background' as in_background, t.created_at as at, task, model_calls,
        (select nullif(text, ${FORGOTTEN}) as text from messages where id = t.id), (select count(*) from attempts where turn_id = t.id) as attempts,
        (select json_build_object('turnId', root.id, 'modelCalls', root.model_calls,
          'text', (select nullif(text, ${FORGOTTEN}) from messages where id = root.id)) from turns root where root.id = t.continues) as root
      from turns t join conversations c on c.id = conversation_id where t.id = any (${ids}::uuid[]) order by seq`.execute(
      tx,
    );
    return rows;
  });
}
