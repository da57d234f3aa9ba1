import { asksForSilence } from '#language/phrases';
import { sayCommon } from '#language/replies';
import { clip } from '#models/tokens';
import { type Receipt, type Task, toFailure } from '#protocol/index';
import { askToSettle } from '../approvals/question.ts';
import { isRefusal } from '../tools/tool.ts';
import { previousExchange } from './history.ts';
import type { Outcome, Shortfall, Turn } from './turn.ts';
import { sayOfTurn } from './turn-words.ts';

/** The shipped task for a request that is taken back. Any other that does nothing was written to be silent. */
const TAKEN_BACK_TASK = 'nothing';
const TOLD_CHANGES = 5;
const TOLD_TOKENS = 60;

export function changesIn(receipts: Receipt[], status: Receipt['status']): Receipt[] {
  return receipts.filter((receipt) => receipt.effect === 'change' && receipt.status === status);
}

/** Ends a turn that has nothing to do. After a change, silence could be taken to mean that it was undone. */
export function endIdle(turn: Turn, task: Task): Outcome {
  const stands = changesIn(previousExchange(turn)?.receipts ?? [], 'succeeded').length > 0;
  if (stands && task.name === TAKEN_BACK_TASK && !asksForSilence(turn.request))
    turn.reply.say(sayCommon(turn.language, 'left_alone'));
  return { status: 'no-action' };
}

/** Ends a turn that fell short. The user is told what was changed, if they have not been, and what is undone. */
export async function endShort(turn: Turn, { undone, error }: Pick<Shortfall, 'undone' | 'error'>): Promise<Outcome> {
  const receipts = await turn.receipts();
  const [done, uncertain] = [changesIn(receipts, 'succeeded'), changesIn(receipts, 'uncertain')];
  const said = turn.reply.text();
  const hadAnswer = turn.trace.verdicts.some(({ reason }) => reason !== error?.message);
  if (error && !said && !hadAnswer && done.length + uncertain.length === 0) return { status: 'failed', error };

  const told = said ? [] : done.slice(-TOLD_CHANGES).map(({ say }) => clip(say, TOLD_TOKENS));
  const last = uncertain[0]
    ? askToSettle(uncertain, turn.language)
    : sayOfTurn(turn.language, 'not_done', {
        began: done.length > 0 || said !== '',
        explains: undone !== undefined,
        undone,
      });
  turn.reply.say([...told, last, ...(error?.code === 'refused' ? [error.message] : [])].join(' '));
  return { status: 'incomplete', error };
}

/** Ends a turn whose tools are not set up or cannot be reached. Code says so, because a model might invent an answer. */
export function endIfUnavailable(turn: Pick<Turn, 'reply'>): (error: unknown) => Outcome {
  return (error) => {
    if (!isRefusal(error)) throw error;
    turn.reply.say(error.message);
    return { status: 'incomplete' };
  };
}

/** Ends a turn that was cancelled, ran past its deadline, or met an error outside an attempt. */
export async function endByError(turn: Turn, thrown: unknown): Promise<Outcome> {
  if (!turn.signal.aborted) return endShort(turn, { error: toFailure(thrown) });
  if (turn.signal.reason?.name === 'TimeoutError')
    return endShort(turn, { undone: sayOfTurn(turn.language, 'out_of_time') });
  return { status: 'cancelled' };
}
