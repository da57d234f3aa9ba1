import { finishTurn } from '#conversations/turns';
import { messageOf } from '#protocol/errors';
import type { TurnResult } from '#protocol/turn';
import type { Parts } from '../parts.ts';
import type { Draft } from './draft.ts';
import { timingsOf } from './timings.ts';

export interface Acceptance extends Pick<TurnResult, 'turnId' | 'sessionId' | 'conversationId' | 'transcript' | 'at'> {
  /** `performance.now()` when the draft's clock began. */
  startedAt: number;
  acceptStartMs: number;
  acceptMs: number;
  transcribeMs?: number;
}

/** Commits a draft, and stores its result when it ends. It never rejects. */
export async function runToEnd({ db }: Parts, draft: Draft, acceptance: Acceptance): Promise<TurnResult> {
  const { startedAt, acceptStartMs, acceptMs, transcribeMs, transcript, at, ...ids } = acceptance;
  const { trace } = draft;
  trace.stages.unshift({ stage: 'accept', startMs: acceptStartMs, ms: acceptMs });
  if (transcribeMs !== undefined)
    trace.stages.unshift({ stage: 'transcribe', startMs: -transcribeMs, ms: transcribeMs });
  draft.commit();

  const { status, task, reply, error, receipts, firstTextMs, outside } = await draft.done;
  const timings = timingsOf(trace, { firstTextMs, totalMs: performance.now() - startedAt });
  const modelCalls = trace.modelCalls.length;
  const result: TurnResult = { transcript, status, task, reply, error, ...ids, modelCalls, receipts, timings, at };
  try {
    await finishTurn(db, draft.lease, { result, trace, outside });
    return result;
  } catch (cause) {
    return {
      ...result,
      status: 'failed',
      error: { code: 'database', message: `The reply was not stored: ${messageOf(cause)}` },
    };
  }
}

/** Tells every client that a turn ended, and what it changed. `acknowledgement` is what it had said if it went to the background. */
export function announce({ events, timers }: Parts, result: TurnResult, acknowledgement?: string): void {
  const { turnId, conversationId, receipts } = result;
  const changed = (prefix: string): boolean =>
    receipts.some(
      ({ tool, effect, status }) => tool.startsWith(prefix) && effect === 'change' && status === 'succeeded',
    );
  events.emit({ type: 'turn.ended', turnId, conversationId, result });
  if (acknowledgement !== undefined && result.status !== 'cancelled') {
    const text = result.reply.slice(acknowledgement.length).trim() || (result.error?.message ?? 'That is finished.');
    events.emit({ type: 'announcement', id: turnId, kind: 'background', conversationId, text });
  }
  if (receipts.some(({ status }) => status === 'awaiting-approval' || status === 'uncertain')) {
    events.emit({ type: 'changed', what: 'approvals' });
  }
  if (changed('list_')) events.emit({ type: 'changed', what: 'lists' });
  if (changed('conversation_') || changed('session_')) events.emit({ type: 'changed', what: 'conversations' });
  if (changed('timer_')) timers.refresh().catch(console.error);
}
