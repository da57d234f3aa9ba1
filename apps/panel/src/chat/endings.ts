import type { ShownTurn, Thread } from '#ui/index.ts';
import { turnsShown } from './thread.ts';

export interface Ending {
  label: string;
  tone: 'plain' | 'warning' | 'bad';
  detail: string;
}

const ENDINGS: Partial<Record<ShownTurn['status'], Ending>> = {
  unsent: { label: 'Not sent', tone: 'bad', detail: 'The page closed before Sayso confirmed this request.' },
  failed: { label: 'Failed', tone: 'bad', detail: 'Nothing was done.' },
  incomplete: { label: 'Incomplete', tone: 'warning', detail: 'Part of this request is undone.' },
  'needs-approval': { label: 'Needs approval', tone: 'warning', detail: 'The action has not run.' },
  cancelled: { label: 'Stopped', tone: 'plain', detail: 'This request was cancelled before it finished.' },
};

/** What to say about a turn that did not simply succeed. */
export function endingOf({ status, error }: Pick<ShownTurn, 'status' | 'error'>): Ending | undefined {
  const ending = ENDINGS[status];
  return ending && { ...ending, detail: error?.message || ending.detail };
}

const TAIL_DIGITS = 12;

/** A failed turn has one retry, under an id that every device works out alike, so the host runs it once. */
export function retryIdOf(turnId: string): string {
  const next = (Number.parseInt(turnId.slice(-TAIL_DIGITS), 16) + 1) % 16 ** TAIL_DIGITS;
  return turnId.slice(0, -TAIL_DIGITS) + next.toString(16).padStart(TAIL_DIGITS, '0');
}

/** A failed turn may be retried, unless it may have changed something or the request has been made again since. */
export function mayRetry(thread: Thread, { turnId, status, transcript, receipts, isPress }: ShownTurn): boolean {
  if (status !== 'failed' || !transcript || isPress) return false;
  if (receipts.some(({ effect, status }) => effect === 'change' && ['succeeded', 'uncertain'].includes(status)))
    return false;
  return turnsShown(thread).findLast((turn) => turn.transcript === transcript)?.turnId === turnId;
}
