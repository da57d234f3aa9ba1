import { toFailure } from '#protocol/errors';
import type { Receipt } from '#protocol/turn';
import { clip } from './budget.ts';
import type { Outcome, Shortfall, Turn } from './turn.ts';

const TOLD_CHANGES = 5;
const TOLD_TOKENS = 60;

function changesIn(receipts: Receipt[], status: Receipt['status']): Receipt[] {
  return receipts.filter((receipt) => receipt.effect === 'change' && receipt.status === status);
}

/** Ends a turn that fell short. The user is told what was changed, if they have not been, and what is undone. */
export async function endShort(turn: Turn, { undone, error }: Pick<Shortfall, 'undone' | 'error'>): Promise<Outcome> {
  const receipts = await turn.receipts();
  const [done, uncertain] = [changesIn(receipts, 'succeeded'), changesIn(receipts, 'uncertain')];
  const said = turn.reply.text();
  const hadAnswer = turn.trace.verdicts.some(({ reason }) => reason !== error?.message);
  if (error && !said && !hadAnswer && done.length + uncertain.length === 0) return { status: 'failed', error };

  const told = [...(said ? [] : done.slice(-TOLD_CHANGES)), ...uncertain].map(({ say }) => clip(say, TOLD_TOKENS));
  const sorry = done.length > 0 || said ? "I couldn't finish that" : "I couldn't do that";
  turn.reply.say([...told, undone ? `${sorry}: ${undone}.` : `${sorry}.`].join(' '));
  return { status: 'incomplete', error };
}

export async function endAwaitingApproval(turn: Turn): Promise<Outcome> {
  for (const { tool, arguments: input, say } of (await turn.receipts()).filter(
    (r) => r.status === 'awaiting-approval',
  )) {
    turn.reply.say(
      `${say} I need your approval to run ${tool} with ${JSON.stringify(input)}. Ask again with --allow ${tool}.`,
    );
  }
  return { status: 'needs-approval' };
}

/** Ends a turn that was cancelled, ran past its deadline, or met an error outside an attempt. */
export async function endByError(turn: Turn, thrown: unknown): Promise<Outcome> {
  if (!turn.signal.aborted) return endShort(turn, { error: toFailure(thrown) });
  if (turn.signal.reason?.name === 'TimeoutError') return endShort(turn, { undone: 'I ran out of time' });
  return { status: 'cancelled' };
}
