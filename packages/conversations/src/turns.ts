import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import { SaysoError } from '#protocol/errors';
import type { Result } from '#protocol/methods';
import type { Trace, TurnResult } from '#protocol/turn';
import type { Place } from './conversations.ts';
import './tables.ts';

const TITLE_CHARACTERS = 80;

/** The right to write for a turn. A host that has lost it writes nothing more. */
export interface Lease {
  turnId: string;
  epoch: number;
}

export const FIRST_EPOCH = 1;

const ABANDON_RECEIPTS = sql`
  update receipts set status = case effect when 'change' then 'uncertain' else 'failed' end, ended_at = now()
  where status = 'started'`;

const leaseLost = (): SaysoError => new SaysoError('internal', 'This host no longer holds the turn.');

/** Call it first in a transaction that writes for a turn. The lease cannot move until that transaction ends. */
export async function holdLease(tx: Db, { turnId, epoch }: Lease): Promise<void> {
  await tx
    .selectFrom('turns')
    .select('id')
    .where('id', '=', turnId)
    .where('leaseEpoch', '=', epoch)
    .where('endedAt', 'is', null)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(leaseLost);
}

export function findTurn(db: Db, turnId: string): Promise<Result<'turn.submit'> | undefined> {
  return db
    .selectFrom('turns')
    .innerJoin('conversations', 'conversations.id', 'conversationId')
    .select(['turns.id as turnId', 'sessionId', 'conversationId'])
    .where('turns.id', '=', turnId)
    .executeTakeFirst();
}

interface AcceptedRequest {
  turnId: string;
  hostId: string;
  place: Place;
  text: string;
  /** It comes from a routine, so its conversation does not become the latest. */
  unprompted?: boolean;
}

/**
 * Commits a request as the next turn of its conversation, in one statement, and returns its sequence number.
 * The request's message has the turn's own id.
 */
export async function acceptTurn(
  db: Db,
  { turnId, hostId, place, text, unprompted = false }: AcceptedRequest,
): Promise<number> {
  const title = text.slice(0, TITLE_CHARACTERS).replace(/\s+/g, ' ');
  const { rows } = await sql<{ head: number }>`
    with conversation as (
      update conversations set head = head + 1, active_at = case when ${unprompted} then active_at else clock_timestamp() end,
        title = coalesce(title, ${title})
      where id = ${place.conversationId} returning id, session_id, head
    ), turn as (
      insert into turns (id, conversation_id, seq, state, host_id)
      select ${turnId}::uuid, id, head, 'running', ${hostId}::uuid from conversation
    ), message as (
      insert into messages (id, session_id, conversation_id, turn_id, role, text)
      select ${turnId}::uuid, session_id, id, ${turnId}::uuid, 'user', ${text} from conversation
    )
    select head from conversation`.execute(db);
  if (!rows[0]) throw new SaysoError('usage', `There is no conversation ${place.conversationId}.`);
  return rows[0].head;
}

/** Changes a turn that is under way. */
export async function updateTurn(
  tx: Db,
  lease: Lease,
  change: { state?: 'background'; continues?: string | null },
): Promise<void> {
  await holdLease(tx, lease);
  await tx.updateTable('turns').set(change).where('id', '=', lease.turnId).execute();
}

/** `outside` says that the reply repeats outside text. */
export async function finishTurn(
  db: Db,
  lease: Lease,
  { result, trace, outside }: { result: TurnResult; trace: Trace; outside: boolean },
): Promise<void> {
  const { turnId, sessionId, conversationId, status, task, modelCalls, error, reply } = result;
  await db.transaction().execute(async (tx) => {
    await holdLease(tx, lease);
    await tx
      .updateTable('turns')
      .set({
        state: status === 'needs-approval' ? 'awaiting-approval' : status,
        task,
        modelCalls,
        errorCode: error?.code ?? null,
        timings: json(result.timings),
        endedAt: new Date(),
      })
      .where('id', '=', turnId)
      .execute();
    await tx
      .insertInto('traces')
      .values({ turnId, error: error?.message, trace: json(trace) })
      .execute();
    // A call's outcome may have failed to be written, as in a short outage.
    if (status !== 'completed') await sql`${ABANDON_RECEIPTS} and turn_id = ${turnId}`.execute(tx);
    if (!reply) return;
    await tx
      .insertInto('messages')
      .values({ id: randomUUID(), sessionId, conversationId, turnId, role: 'assistant', text: reply, outside })
      .execute();
  });
}

/** Records that the user heard only the first `heard` characters of a stored reply. */
export async function recordHeard(db: Db, turnId: string, heard: number): Promise<void> {
  await db
    .updateTable('messages')
    .set({ heard })
    .where('turnId', '=', turnId)
    .where('role', '=', 'assistant')
    .execute();
}

/** Ends the turns that an earlier process of this host left running. A change that was in flight is uncertain. */
export async function endAbandonedTurns(db: Db, hostId: string): Promise<void> {
  const reason = 'Sayso stopped before it finished this request. `sayso receipts` shows what was done.';
  await sql`
    with ended as (
      update turns set state = 'failed', error_code = 'internal', lease_epoch = lease_epoch + 1, ended_at = now()
      where ended_at is null and host_id = ${hostId} returning id
    ), unsettled as (
      ${ABANDON_RECEIPTS} and turn_id in (select id from ended)
    )
    insert into traces (turn_id, error, trace) select id, ${reason}, 'null' from ended`.execute(db);
}
