import { sql } from 'kysely';
import type { Db } from '#db/database';
import type { Receipt, Trace, TurnResult } from '#protocol/turn';
import './tables.ts';

export interface StoredTurn extends TurnResult {
  seq: number;
  messageIds: string[];
}

interface StoredMessage {
  id: string;
  role: string;
  text: string;
  heard: number | null;
}

const messagesOfTurn = sql<StoredMessage[] | null>`(
  select json_agg(json_build_object('id', id, 'role', role, 'text', text, 'heard', heard))
  from messages where turn_id = turns.id)`;

const receiptsOfTurn = sql<Receipt[] | null>`(
  select json_agg(json_build_object(
    'id', id, 'turnId', turn_id, 'tool', tool, 'arguments', arguments, 'effect', effect, 'status', status,
    'allowedBy', allowed_by, 'say', coalesce(say, ''), 'data', data, 'at', started_at) order by position)
  from receipts left join receipt_texts on receipt_id = id where turn_id = turns.id)`;

export type TurnFilter = { turnId: string } | { conversationId: string; before?: number; limit: number };

/** One turn, or the newest turns of a conversation, oldest first. */
export async function readTurns(db: Db, filter: TurnFilter): Promise<StoredTurn[]> {
  const all = db
    .selectFrom('turns')
    .selectAll()
    .select([
      sql<string>`(select session_id from conversations where id = conversation_id)`.as('sessionId'),
      sql<string | null>`(select error from traces where error_code is not null and turn_id = turns.id)`.as('error'),
      messagesOfTurn.as('messages'),
      receiptsOfTurn.as('receipts'),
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
      status: row.state === 'awaiting-approval' ? 'needs-approval' : row.state,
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
        at: new Date(receipt.at).toISOString(),
      })),
      timings: row.timings,
      heard: reply?.heard ?? undefined,
      at: row.createdAt.toISOString(),
      seq: row.seq,
      messageIds: row.messages?.map(({ id }) => id) ?? [],
    };
  });
}

export async function readTrace(db: Db, turnId: string): Promise<Trace | null> {
  const row = await db.selectFrom('traces').select('trace').where('turnId', '=', turnId).executeTakeFirst();
  return row?.trace ?? null;
}
