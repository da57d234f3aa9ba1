import { isAnswerLabel, type Receipt } from '#protocol/index';
import { phrase, type ShownTurn, type Thread, t } from '#ui/index.ts';
import { turnsShown } from './thread.ts';

export interface Ending {
  label: string;
  tone: 'plain' | 'warning' | 'bad';
  detail: string;
}

const ENDINGS: Partial<Record<ShownTurn['status'], Ending>> = {
  unsent: {
    label: phrase('Not sent'),
    tone: 'bad',
    detail: phrase('The page closed before Sayso confirmed this request.'),
  },
  failed: { label: phrase('Failed'), tone: 'bad', detail: phrase('Nothing was done.') },
  incomplete: { label: phrase('Incomplete'), tone: 'warning', detail: phrase('Part of this request is undone.') },
  'needs-approval': { label: phrase('Needs approval'), tone: 'warning', detail: phrase('The action has not run.') },
  cancelled: {
    label: phrase('Stopped'),
    tone: 'plain',
    detail: phrase('This request was cancelled before it finished.'),
  },
};

const SETTLED: Ending = {
  label: phrase('Settled'),
  tone: 'plain',
  detail: phrase('The request went no further than these receipts.'),
};

const inWords = (ending?: Ending, problem?: string): Ending | undefined =>
  ending && { ...ending, label: t(ending.label), detail: problem || t(ending.detail) };

/** A receipt that asked whether its call happened. One that asked for approval has another status once it is answered. */
const wasInDoubt = ({ status, answeredBy }: Receipt): boolean =>
  status === 'uncertain' || (answeredBy !== undefined && (status === 'succeeded' || status === 'failed'));

/** What to say about a turn that did not simply succeed. The outcome of a call in doubt is what the user says it is. */
export function endingOf(turn: Pick<ShownTurn, 'status' | 'error' | 'receipts'>): Ending | undefined {
  const { status, error, receipts } = turn;
  const doubts = receipts.filter(wasInDoubt);
  if (doubts.length > 0 && (status === 'incomplete' || status === 'cancelled')) {
    if (doubts.some(({ answeredBy }) => !answeredBy))
      return status === 'incomplete' ? undefined : inWords(ENDINGS[status]);
    if (doubts.every(({ status }) => status !== 'failed')) return inWords(SETTLED);
  }
  return inWords(ENDINGS[status], error?.message);
}

const TAIL_DIGITS = 12;

/** A failed turn has one retry, under an id that every device works out alike, so the host runs it once. */
export function retryIdOf(turnId: string): string {
  const next = (Number.parseInt(turnId.slice(-TAIL_DIGITS), 16) + 1) % 16 ** TAIL_DIGITS;
  return turnId.slice(0, -TAIL_DIGITS) + next.toString(16).padStart(TAIL_DIGITS, '0');
}

/** An answer is never sent again, because it could answer another question. Typed or spoken, it follows its question. */
const isAnswer = ({ transcript }: ShownTurn, before?: ShownTurn): boolean =>
  isAnswerLabel(transcript) || (before?.receipts.some(({ answeredBy }) => answeredBy) ?? false);

/**
 * How a turn that fell short goes on: sent again as it is, or edited first because a part of it is done. There is no way
 * for a button's turn, whose text is only a label, while a call is in doubt, or once the request has been made again.
 */
export function wayOn(thread: Thread, turn: ShownTurn): 'retry' | 'edit' | undefined {
  const { turnId, status, transcript, receipts, isPress } = turn;
  if ((status !== 'failed' && status !== 'incomplete') || !transcript || isPress) return undefined;
  if (receipts.some((receipt) => wasInDoubt(receipt) && receipt.status !== 'failed')) return undefined;
  const turns = turnsShown(thread);
  const latest = turns.findLastIndex((other) => other.transcript === transcript);
  if (turns[latest]?.turnId !== turnId || isAnswer(turn, turns[latest - 1])) return undefined;
  return receipts.some(({ effect, status }) => effect === 'change' && status === 'succeeded') ? 'edit' : 'retry';
}
