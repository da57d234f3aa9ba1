import { z } from 'zod';
import { clip } from '#models/tokens';
import type { Receipt, Task } from '#protocol/index';
import { earlierChanges } from './compose.ts';
import { deliberate, summarise } from './deliberate.ts';
import type { Shortfall, Turn } from './turn.ts';

const JUDGED_RECEIPTS = 16;
const JUDGED_REPLY_TOKENS = 1000;

const verdictSchema = z.object({
  claimsBacked: z.boolean(),
  taskDone: z.boolean(),
  requestDone: z.boolean(),
  undone: z.string(),
});

export const FALSE_CLAIM: Shortfall = {
  kind: 'claim',
  problem: 'The reply claimed an action that no tool call had done.',
};

/** Asks the model whether a reply and its receipts meet the request and what the tasks count as done. */
export async function judge(
  turn: Turn,
  tasks: Task[],
  reply: string,
  receipts: Receipt[],
): Promise<Shortfall | undefined> {
  const verdict = await deliberate(turn, 'judge', verdictSchema, {
    requirement: tasks.map(({ done, description }) => done ?? description).join(' '),
    earlierReceipts: earlierChanges(turn).map((receipt) => summarise(receipt, false)),
    receipts: receipts.slice(-JUDGED_RECEIPTS).map((receipt) => summarise(receipt)),
    reply: clip(reply, JUDGED_REPLY_TOKENS),
  });
  const undone = clip(verdict.undone.trim().replace(/\.$/, ''), 100) || undefined;
  const problem = `Still undone: ${undone ?? 'part of the request'}.`;
  if (!verdict.claimsBacked) return { ...FALSE_CLAIM, undone };
  if (!verdict.taskDone) return { kind: 'task', problem, undone };
  return verdict.requestDone ? undefined : { kind: 'request', problem, undone };
}
