import type { Receipt } from '#protocol/index';
import { changesIn, endShort } from '../loop/endings.ts';
import type { Outcome, Turn } from '../loop/turn.ts';
import { say } from './wording.ts';

/** Whether the user must approve this call, or say whether it happened, before the request can go on. */
export const needsAnswer = ({ status }: Receipt): boolean => status === 'awaiting-approval' || status === 'uncertain';

/** Ends the turn if one of these calls needs an answer. */
export async function endIfWaiting(turn: Turn, receipts: Receipt[]): Promise<Outcome | undefined> {
  if (receipts.some(({ status }) => status === 'awaiting-approval')) return { status: 'needs-approval' };
  return receipts.some(needsAnswer) ? endShort(turn, {}) : undefined;
}

/** Says the gate's question. If an approved call led straight to it, the user first hears that that call is done. */
export async function askForApproval(turn: Pick<Turn, 'receipts' | 'answering' | 'reply' | 'language'>): Promise<void> {
  const receipts = await turn.receipts();
  const followsChange = turn.answering && !turn.reply.text() && changesIn(receipts, 'succeeded').length > 0;
  const questions = receipts.filter(({ status }) => status === 'awaiting-approval');
  const unknown = changesIn(receipts, 'uncertain').filter(({ answeredBy }) => !answeredBy);
  turn.reply.say(
    [...(followsChange ? [say(turn.language, 'done')] : []), ...[...unknown, ...questions].map((one) => one.say)].join(
      ' ',
    ),
  );
}
