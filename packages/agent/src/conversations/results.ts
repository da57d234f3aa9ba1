import { sql } from 'kysely';
import type { Db } from '#db/database';
import type { Receipt, Trace, TurnResult, TurnStatus } from '#protocol/index';
import type { Pending } from '../tools/command.ts';
import type { TurnState } from './tables.ts';

export interface StoredTurn extends TurnResult {
  seq: number;
  messageIds: string[];
  inBackground: boolean;
  endedAtMs?: number;
  language?: string;
  pending?: Pending;
  /** The request is outside text, or the reply repeats some. */
  outside: boolean;
  /** The tools that returned it, if they are known. */
  outsideFrom?: string[];
  isRequestOutside?: boolean;
}

interface StoredMessage {
  id: string;
  role: string;
  text: string;
  heard: number | null;
  outside: boolean;
}

const messagesOfTurn = sql<StoredMessage[] | null>`(
  select json_agg(json_build_object('id', id, 'role', role, 'text', text, 'heard', heard, 'outside', outside))
  from messages where turn_id = turns.id)`;

const receiptsOfTurn = () => sql<Receipt[] | null>`(
  select json_agg(json_build_object(
    'id', id, 'turnId', turn_id, 'tool', tool, 'arguments', arguments, 'effect', effect, 'answeredBy', answered_by,
    'status', case when status = 'awaiting-approval' and expires_at < ${new Date()} then 'expired' else status end,
    'mayAlwaysAllow', may_always_allow,
    'allowedBy', allowed_by, 'say', coalesce(say, ''), 'data', data, 'at', started_at) order by position)
  from receipts left join receipt_texts on receipt_id = id where turn_id = turns.id)`;

const statusOf = (state: TurnState): TurnStatus =>
  state === 'awaiting-approval' ? 'needs-approval' : state === 'background' ? 'running' : state;

export type TurnFilter = { turnId: string } | { conversationId: string; before?: number; limit: number };

/** One turn, or the newest turns of a conversation, oldest first. */
export async function readTurns(db: Db, filter: TurnFilter): Promise<StoredTurn[]> {
  const all = db
    .selectFrom('turns')
    .selectAll()
    .select([
      sql<string>`(select session_id from conversations where id = conversation_id)`.as('sessionId'),
      sql<string | null>`(select error from traces where error_code is not null and turn_id = turns.id)`.as('error'),
      sql<Pending | null>`(select trace->'pending' from traces where asks and turn_id = turns.id)`.as('pending'),
      messagesOfTurn.as('messages'),
      receiptsOfTurn().as('receipts'),
    ]);
  const query =
    'turnId' in filter
      ? all.where('id', '=', filter.turnId)
      : all
          .where('conversationId', '=', filter.conversationId)
          .where('seq', '<', filter.before ?? 2 ** 31 - 1)
          .orderBy('seq', 'desc')
          .limit(filter.limit);
  return (await query.execute()).reverse().map((row) => {
    const [request, reply] = ['user', 'assistant'].map((role) =>
      row.messages?.find((message) => message.role === role),
    );
    return {
      transcript: request?.text ?? '',
      ...(row.options.call && { isPress: true }),
      status: statusOf(row.state),
      task: row.task,
      reply: reply?.text ?? '',
      error: row.errorCode ? { code: row.errorCode, message: row.error ?? '' } : undefined,
      sessionId: row.sessionId,
      conversationId: row.conversationId,
      turnId: row.id,
      modelCalls: row.modelCalls,
      receipts: (row.receipts ?? []).map((receipt) => ({
        ...receipt,
        data: receipt.data ?? undefined,
        mayAlwaysAllow: receipt.mayAlwaysAllow ?? undefined,
        answeredBy: receipt.answeredBy ?? undefined,
        at: new Date(receipt.at).toISOString(),
      })),
      timings: row.timings,
      heard: reply?.heard ?? undefined,
      at: row.createdAt.toISOString(),
      seq: row.seq,
      language: row.language ?? undefined,
      pending: row.pending ?? undefined,
      endedAtMs: row.endedAt?.getTime(),
      inBackground: row.state === 'background',
      outside: row.messages?.some(({ outside }) => outside) ?? false,
      outsideFrom: (!row.options.origin && row.outsideFrom) || undefined,
      isRequestOutside: row.options.origin !== undefined,
      messageIds: row.messages?.map(({ id }) => id) ?? [],
    };
  });
}

export async function readTrace(db: Db, turnId: string): Promise<Trace | null> {
  const row = await db.selectFrom('traces').select('trace').where('turnId', '=', turnId).executeTakeFirst();
  return row?.trace ?? null;
}
