import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import { type Result, type Trace, type TurnResult, usageError } from '#protocol/index';
import type { Place } from './conversations.ts';
import { type Lease, writeForTurn } from './lease.ts';
import type { TurnOptions } from './tables.ts';

const TITLE_CHARACTERS = 80;

/** Settles the calls whose outcome was never written. The caller appends a condition on `turn_id`. */
export const ABANDON_RECEIPTS = sql`
  update receipts set status = case effect when 'change' then 'uncertain' else 'failed' end, ended_at = now()
  where status = 'started'`;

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
  options?: TurnOptions;
}

/**
 * Commits a request as the next turn of its conversation, in one statement, and returns its sequence number.
 * The request's message has the turn's own id. Only the user's own request makes its conversation the latest.
 */
export async function acceptTurn(
  db: Db,
  { turnId, hostId, place, text, options = {} }: AcceptedRequest,
): Promise<number> {
  const stored = place.isPrivate ? null : text;
  // A button's label does not say what a conversation is about.
  const title = options.call ? null : (stored?.slice(0, TITLE_CHARACTERS).replace(/\s+/g, ' ') ?? null);
  const outside = options.origin !== undefined;
  const unprompted = outside || options.routine !== undefined;
  const { rows } = await sql<{ head: number }>`
    with conversation as (
      update conversations set head = head + 1, active_at = case when ${unprompted} then active_at else clock_timestamp() end,
        title = coalesce(title, ${title})
      where id = ${place.conversationId} returning id, session_id, head
    ), turn as (
      insert into turns (id, conversation_id, seq, state, host_id, options)
      select ${turnId}::uuid, id, head, 'running', ${hostId}::uuid, ${json(options)}::jsonb from conversation
    ), message as (
      insert into messages (id, session_id, conversation_id, turn_id, role, text, outside)
      select ${turnId}::uuid, session_id, id, ${turnId}::uuid, 'user', ${stored}, ${outside} from conversation
      where ${stored !== null}
    )
    select head from conversation`.execute(db);
  if (!rows[0]) throw usageError(`There is no conversation ${place.conversationId}.`);
  return rows[0].head;
}

export interface Ending {
  result: TurnResult;
  trace: Trace | null;
  /** The reply repeats outside text. */
  outside: boolean;
  /** The tools that returned that text. */
  outsideFrom?: string[];
  isPrivate: boolean;
  language?: string;
}

export function finishTurn(db: Db, lease: Lease, ending: Ending): Promise<void> {
  const { result, trace, outside, outsideFrom, isPrivate, language } = ending;
  const { sessionId, conversationId, status, task, modelCalls, error, reply } = result;
  const ended = {
    state: status === 'needs-approval' ? ('awaiting-approval' as const) : status,
    task,
    language: language ?? null,
    asks: trace?.pending !== undefined,
    modelCalls,
    errorCode: error?.code ?? null,
    timings: json(result.timings),
    outsideFrom: outsideFrom?.length ? json(outsideFrom) : null,
    endedAt: new Date(),
  };
  const writes = [
    // A call's outcome may have failed to be written, as in a short outage.
    status !== 'completed' && sql`${ABANDON_RECEIPTS} and turn_id = (select id from turn)`,
    !isPrivate &&
      sql`insert into traces (turn_id, error, trace)
        select id, ${error?.message ?? null}::text, ${json(trace)}::jsonb from turn`,
    !isPrivate &&
      reply !== '' &&
      sql`insert into messages (id, session_id, conversation_id, turn_id, role, text, outside)
        select ${randomUUID()}::uuid, ${sessionId}::uuid, ${conversationId}::uuid, id, 'assistant', ${reply}::text,
          ${outside}::boolean from turn`,
  ];
  return writeForTurn(
    db,
    lease,
    ended,
    writes.filter((write) => write !== false),
  );
}

/** Whether the turn was ended under this lease, which tells whether an unacknowledged commit succeeded. */
export async function endedUnder(db: Db, { turnId, epoch }: Lease): Promise<boolean> {
  const turn = await db
    .selectFrom('turns')
    .select(['leaseEpoch', 'endedAt'])
    .where('id', '=', turnId)
    .executeTakeFirst();
  return turn?.leaseEpoch === epoch && turn.endedAt !== null;
}

export interface TurnAhead {
  id: string;
  options: TurnOptions;
}

/** The turns that hold a conversation, on any host, before the one with this sequence number. */
export function turnsAhead(
  db: Db,
  { conversationId, seq }: { conversationId: string; seq: number },
): Promise<TurnAhead[]> {
  return db
    .selectFrom('turns')
    .select(['id', 'options'])
    .where('conversationId', '=', conversationId)
    .where('seq', '<', seq)
    .where('endedAt', 'is', null)
    .where('state', '=', 'running')
    .orderBy('seq')
    .execute();
}

export interface BackgroundTurn {
  turnId: string;
  conversationId: string;
  /** Null for a private one. */
  request: string | null;
  at: Date;
}

/** The background turns of every host, oldest first. With `deviceId`, only those in that device's conversations. */
export function turnsInBackground(db: Db, deviceId?: string): Promise<BackgroundTurn[]> {
  return db
    .selectFrom('turns')
    .leftJoin('messages', 'messages.id', 'turns.id')
    .select(['turns.id as turnId', 'turns.conversationId', 'text as request', 'createdAt as at'])
    .where('endedAt', 'is', null)
    .where('state', '=', 'background')
    .$if(deviceId !== undefined, (query) =>
      query.where(
        'turns.conversationId',
        'in',
        db
          .selectFrom('conversations')
          .select('id')
          .where('deviceId', '=', deviceId ?? ''),
      ),
    )
    .orderBy('createdAt')
    .execute();
}

/** Asks whichever host has the turn, now or later, to cancel it. */
export async function askToCancel(db: Db, turnId: string): Promise<void> {
  await db
    .updateTable('turns')
    .set({ cancelling: true })
    .where('id', '=', turnId)
    .where('endedAt', 'is', null)
    .execute();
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
