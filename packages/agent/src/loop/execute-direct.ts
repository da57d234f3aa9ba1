import type { Receipt, Task } from '#protocol/index';
import { endIfWaiting, needsAnswer } from '../approvals/ask.ts';
import { allowsTool } from '../tasks/catalog.ts';
import type { Command, ToolCall } from '../tools/command.ts';
import { runsOnModel } from './executor-names.ts';
import type { Selection } from './select.ts';
import type { Attempt, Outcome, Turn } from './turn.ts';

/** The calls that code makes by itself: those that a parser understood, or the one that the task's `call` names. */
export function commandFor({ request }: Pick<Turn, 'request'>, { task, command }: Selection): Command | undefined {
  if (command || !task.call || !runsOnModel(task)) return command;
  return { calls: [{ tool: task.call, arguments: { request } }] };
}

/** Runs a request that code understood. Its receipts are the reply, and settle the outcome. */
export async function executeDirectly(turn: Turn, task: Task, command: Command, takesBack?: true): Promise<Outcome> {
  turn.language = command.language ?? turn.language;
  if ('question' in command) {
    turn.trace.pending = command.pending;
    turn.reply.say(command.question);
    return { status: 'completed' };
  }
  // A sentence with several requests has one attempt for each task that it needs.
  const attempts = new Map<Task, Attempt>();
  const needed = command.calls.map(({ tool }) => tool);
  const say = turn.reply.begin();
  const receipts: Receipt[] = [];
  for (const [index, call] of command.calls.entries()) {
    const owner =
      [task, ...turn.catalog.tasks].find((one) => one.executor === 'direct' && allowsTool(one, call.tool)) ?? task;
    const attempt = attempts.get(owner) ?? (await turn.openAttempt(owner, [], needed));
    attempts.set(owner, attempt);
    const receipt = await attempt.call({ ...call, step: 0, callId: String(index), takesBack });
    receipts.push(receipt);
    if (receipt.status === 'uncertain') break;
    // The space tells a voice that the last word is whole, so the sentence is spoken while the next call runs.
    if (!needsAnswer(receipt)) say(index < command.calls.length - 1 ? `${receipt.say} ` : receipt.say);
  }
  for (const attempt of attempts.values()) attempt.close();
  return (await endIfWaiting(turn, receipts)) ?? outcomeOf(receipts);
}

/** Takes back what a misheard request changed. A change that has to stay is told of, and stops nothing. */
export async function executeTakingBack(turn: Turn, calls: ToolCall[]): Promise<Outcome> {
  const task = turn.catalog.tasks.find((one) => one.executor === 'direct' && allowsTool(one, calls[0]?.tool ?? ''));
  if (!task || calls.length === 0) return { status: 'completed' };
  const outcome = await executeDirectly(turn, task, { calls }, true);
  const isHeld = (await turn.receipts()).some(needsAnswer);
  return isHeld ? outcome : { status: 'completed' };
}

/** The call did its work, or its tool has a question for the user. */
export const isSettled = ({ status, say }: Receipt): boolean =>
  status === 'succeeded' || (status === 'failed' && say.endsWith('?'));

/** How a turn ends whose reply is these receipts. */
export function outcomeOf(receipts: Receipt[]): Outcome {
  const refusals = receipts.filter((receipt) => !isSettled(receipt));
  if (refusals.length === 0) return { status: 'completed' };
  return { status: refusals.length === receipts.length ? 'no-action' : 'incomplete' };
}
