import { setTimeout as sleep } from 'node:timers/promises';
import { type TurnResult, usageError } from '#protocol/index';
import { pollUntil, throughOutage, untilAborted } from '#runtime/promises';
import { leftForLater } from './drain.ts';
import { noticeLanguage } from './notice-language.ts';
import type { Parts } from './parts.ts';
import { readHistory } from './records.ts';

/** How often a turn that waits for an earlier one is looked up, so that a lost database is reported. */
const QUEUED_CHECK_MS = 1000;

/** A turn's result. The turn may be another host's, and may move between hosts. */
export function waitForTurn(
  parts: Pick<Parts, 'db' | 'privateTexts' | 'running' | 'leaving'>,
  { turnId, signal, untilBackground }: { turnId: string; signal?: AbortSignal; untilBackground?: boolean },
): Promise<TurnResult> {
  return pollUntil(async () => {
    const turn = parts.running.get(turnId);
    const checks = turn?.isQueued ? [sleep(QUEUED_CHECK_MS, undefined, { ref: false })] : [];
    const reached =
      turn && (await untilAborted(Promise.race([untilBackground ? turn.released : turn.result, ...checks]), signal));
    if (typeof reached === 'object') return reached;
    // The database is about to close.
    if (turn && parts.leaving.aborted) throw leftForLater(noticeLanguage(turn.request, turn.settings));
    const [stored] = await throughOutage(() => readHistory(parts, { turnId }), signal);
    if (!stored) throw usageError(`There is no turn ${turnId}.`);
    if (stored.status !== 'running') return stored;
    if (parts.leaving.aborted) throw leftForLater(noticeLanguage(stored.transcript, turn?.settings));
    return untilBackground && (reached !== undefined || stored.inBackground) && { ...stored, reply: reached ?? '' };
  }, signal);
}
