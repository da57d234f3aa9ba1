import type { ShownTurn, Thread } from '#ui/index.ts';
import { turnsShown } from './thread.ts';

const TAIL_DIGITS = 12;

/** A failed turn has one retry, under an id that every device works out alike, so the host runs it once. */
export function retryIdOf(turnId: string): string {
  const next = (Number.parseInt(turnId.slice(-TAIL_DIGITS), 16) + 1) % 16 ** TAIL_DIGITS;
  return turnId.slice(0, -TAIL_DIGITS) + next.toString(16).padStart(TAIL_DIGITS, '0');
}

/** A failed turn may be retried, unless it may have changed something or the request has been made again since. */
export function mayRetry(thread: Thread, { turnId, status, transcript, receipts }: ShownTurn): boolean {
  if (status !== 'failed' || !transcript) return false;
  if (receipts.some(({ effect, status }) => effect === 'change' && ['succeeded', 'uncertain'].includes(status)))
    return false;
  return turnsShown(thread).findLast((turn) => turn.transcript === transcript)?.turnId === turnId;
}
