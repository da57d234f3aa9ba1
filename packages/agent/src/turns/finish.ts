import { detectLanguage } from '#language/detect';
import { DEFAULT_LANGUAGE } from '#language/files';
import { messageOf, type Trace, type TurnResult } from '#protocol/index';
import { pollUntil, throughOutage } from '#runtime/promises';
import { needsAnswer } from '../approvals/ask.ts';
import { type Lease, LeaseLost } from '../conversations/lease.ts';
import { type Ending, endedUnder, finishTurn } from '../conversations/turns.ts';
import { sayOfTurn } from '../loop/turn-words.ts';
import type { Draft } from './draft.ts';
import type { DraftOptions } from './draft-options.ts';
import type { Parts } from './parts.ts';

/** How and when a request was stored. `acceptStartMs` counts from the start of its draft. */
export interface Acceptance extends Pick<TurnResult, 'sessionId' | 'at'> {
  acceptStartMs: number;
  acceptMs: number;
  transcribeMs?: number;
}

/** The time in each stage, and the given moments, in milliseconds to one decimal place. */
function timingsOf(trace: Trace, moments: Record<string, number | undefined>): Record<string, number> {
  const timings: Record<string, number | undefined> = {};
  for (const { stage, ms } of trace.stages) timings[`${stage}Ms`] = (timings[`${stage}Ms`] ?? 0) + ms;
  const all = Object.entries({ ...timings, beforeModelMs: trace.modelCalls[0]?.startMs, ...moments });
  return Object.fromEntries(all.flatMap(([name, ms]) => (ms === undefined ? [] : [[name, Math.round(ms * 10) / 10]])));
}

/**
 * Stores a turn's end, and returns false if another host has the turn. It rejects if the database stays out of reach, and
 * even then goes on trying until the host closes. If that succeeds, it calls `onLate`.
 */
export async function storeEnding(
  { db, closing }: Pick<Parts, 'db' | 'closing'>,
  lease: Lease,
  { onLate, ...ending }: Ending & { onLate(): void },
): Promise<boolean> {
  const attempt = (): Promise<boolean> =>
    finishTurn(db, lease, ending).then(
      () => true,
      (error: unknown) => (error instanceof LeaseLost ? endedUnder(db, lease) : Promise.reject(error)),
    );
  return throughOutage(attempt, closing).catch((error: unknown) => {
    const settled = (): Promise<boolean> =>
      attempt().then(
        (isOurs) => {
          if (isOurs) onLate();
          return true;
        },
        () => false,
      );
    pollUntil(settled, closing).catch(() => {});
    throw error;
  });
}

/** Commits a draft, and stores its result when it ends. It never rejects. Undefined if the turn is no longer this host's. */
export async function runToEnd(
  parts: Pick<Parts, 'db' | 'closing' | 'leaving' | 'privateTexts' | 'events' | 'features'>,
  { draft, options, acceptance }: { draft: Draft; options: DraftOptions; acceptance: Acceptance },
): Promise<TurnResult | undefined> {
  const { sessionId, at, acceptStartMs, acceptMs, transcribeMs } = acceptance;
  const { turnId, request, startedAt, controller } = options;
  const { conversationId, isPrivate } = options.place;
  const { trace } = draft;
  trace.stages.unshift({ stage: 'accept', startMs: acceptStartMs, ms: acceptMs });
  if (transcribeMs !== undefined)
    trace.stages.unshift({ stage: 'transcribe', startMs: -transcribeMs, ms: transcribeMs });
  draft.commit();

  const { status, task, reply, error, receipts, modelCalls, firstTextMs, outside, outsideFrom, language } =
    await draft.done;
  if (status === 'cancelled' && parts.leaving.aborted && controller.signal.reason === parts.leaving.reason)
    return undefined;
  const timings = timingsOf(trace, { firstTextMs, totalMs: performance.now() - startedAt });
  const ids = { turnId, sessionId, conversationId, ...(request.call && { isPress: true }) };
  const result = { transcript: request.text, status, task, reply, error, ...ids, modelCalls, receipts, timings, at };
  const ending = { result, trace, outside, outsideFrom, isPrivate, language };
  if (isPrivate) parts.privateTexts.end(ending);
  try {
    return (await storeEnding(parts, draft.lease, { ...ending, onLate: () => announce(parts, result) }))
      ? result
      : undefined;
  } catch (cause) {
    const message = `${messageOf(cause)} How this request ended is stored once the database is back.`;
    return { ...result, status: 'failed', error: { code: 'database', message } };
  }
}

/** Tells every client that a turn ended. `acknowledgement` is what it had said, if it moved to the background. */
export function announce(
  { events, features }: Pick<Parts, 'events' | 'features'>,
  result: TurnResult,
  acknowledgement?: string,
): void {
  const { turnId, conversationId, receipts } = result;
  events.emit({ type: 'turn.ended', turnId, conversationId, result });
  if (acknowledgement !== undefined && result.status !== 'cancelled') {
    const rest = result.reply.startsWith(acknowledgement) ? result.reply.slice(acknowledgement.length) : result.reply;
    const text =
      rest.trim() ||
      (result.error?.message ?? sayOfTurn(detectLanguage(acknowledgement, DEFAULT_LANGUAGE), 'finished'));
    events.emit({ type: 'announcement', id: turnId, kind: 'background', conversationId, text });
  }
  if (receipts.some(needsAnswer)) events.changed('approvals');
  const changes = receipts.filter(({ effect, status }) => effect === 'change' && status === 'succeeded');
  for (const { refresh, tools } of changes.length > 0 ? features : []) {
    if (refresh && tools?.().some(({ name }) => changes.some(({ tool }) => tool === name))) refresh();
  }
}
