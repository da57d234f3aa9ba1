import { type Lease, LeaseLost } from '#conversations/lease';
import { type Ending, endedUnder, finishTurn } from '#conversations/turns';
import { messageOf } from '#protocol/errors';
import type { TurnResult } from '#protocol/turn';
import { pollUntil } from '#runtime/promises';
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

/** How long a client waits for a result to be stored before it is told of the trouble. */
const STORE_PATIENCE_MS = 5000;

/**
 * Stores a turn's end, and is false if another host has the turn. It rejects if the database stays out of reach, and
 * even then goes on trying until the host closes.
 */
export function storeEnding({ db, closing }: Parts, lease: Lease, ending: Ending): Promise<boolean> {
  const startedAt = performance.now();
  return new Promise((resolve, reject) => {
    async function attempt(): Promise<boolean> {
      try {
        await finishTurn(db, lease, ending);
        return true;
      } catch (error) {
        if (error instanceof LeaseLost) return endedUnder(db, lease);
        throw error;
      }
    }
    const settled = (): Promise<boolean> =>
      attempt().then(
        (isOurs) => {
          resolve(isOurs);
          return true;
        },
        (error: unknown) => {
          if (performance.now() - startedAt > STORE_PATIENCE_MS) reject(error);
          return false;
        },
      );
    pollUntil(settled, closing).catch(reject);
  });
}

/** Commits a draft, and stores its result when it ends. It never rejects. Undefined if another host has the turn. */
export async function runToEnd(
  parts: Parts,
  { draft, acceptance, isPrivate }: { draft: Draft; acceptance: Acceptance; isPrivate: boolean },
): Promise<TurnResult | undefined> {
  const { startedAt, acceptStartMs, acceptMs, transcribeMs, transcript, at, ...ids } = acceptance;
  const { trace } = draft;
  trace.stages.unshift({ stage: 'accept', startMs: acceptStartMs, ms: acceptMs });
  if (transcribeMs !== undefined)
    trace.stages.unshift({ stage: 'transcribe', startMs: -transcribeMs, ms: transcribeMs });
  draft.commit();

  const { status, task, reply, error, receipts, modelCalls, firstTextMs, outside } = await draft.done;
  const timings = timingsOf(trace, { firstTextMs, totalMs: performance.now() - startedAt });
  const result: TurnResult = { transcript, status, task, reply, error, ...ids, modelCalls, receipts, timings, at };
  const ending = { result, trace, outside, isPrivate };
  if (isPrivate) parts.privateTexts.end(ending);
  try {
    return (await storeEnding(parts, draft.lease, ending)) ? result : undefined;
  } catch (cause) {
    const message = `The reply is not stored yet, and will be once the database is back: ${messageOf(cause)}`;
    return { ...result, status: 'failed', error: { code: 'database', message } };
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
