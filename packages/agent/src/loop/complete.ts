import { z } from 'zod';
import { isTransient } from '#models/language/failures';
import { clip } from '#models/tokens';
import { type Receipt, type Task, toFailure } from '#protocol/index';
import { allowsTool } from '../tasks/catalog.ts';
import { backingOf } from './backing.ts';
import { asksForAction, declines } from './claims.ts';
import { earlierChanges } from './compose.ts';
import { deliberate, summarise } from './deliberate.ts';
import { outcomeOf } from './execute-direct.ts';
import { MAX_STEPS, type ModelExecution } from './execute-model.ts';
import { HAND_OFF } from './hand-off.ts';
import type { Outcome, Shortfall, Turn } from './turn.ts';

const JUDGED_RECEIPTS = 16;
const JUDGED_REPLY_TOKENS = 1000;

const verdictSchema = z.object({
  claimsBacked: z.boolean(),
  taskDone: z.boolean(),
  requestDone: z.boolean(),
  undone: z.string(),
});

const FALSE_CLAIM: Shortfall = { kind: 'claim', problem: 'The reply claimed an action that no tool call had done.' };

/** Nothing but questions, after at most a word or two such as "Sure." */
const onlyAsks = (text: string): boolean => /^(\S+( \S+)?[.!] )?([^.!?？]+[?？]\s*)+$/.test(text);

function executionFault({ error, unfinished, stuck, text, cut }: ModelExecution): Shortfall | undefined {
  if (error)
    return { kind: isTransient(error) ? 'transient' : 'execution', problem: error.message, error: toFailure(error) };
  if (cut) return { kind: 'execution', problem: 'The reply was cut short.', undone: "the model's reply was cut short" };
  if (stuck)
    return { kind: 'execution', problem: 'It went round in circles.', undone: 'the model kept repeating itself' };
  if (unfinished) return { kind: 'task', problem: `It used all ${MAX_STEPS} steps.`, undone: 'it took too many steps' };
  if (!text) return { kind: 'task', problem: 'It gave no reply.', undone: 'the model gave no reply' };
  return undefined;
}

export function missingReceipt(task: Task, text: string, receipts: Receipt[]): Shortfall | undefined {
  const has = receipts.some(({ tool, status }) => status === 'succeeded' && allowsTool({ tools: task.requires }, tool));
  if (task.requires.length === 0 || has || onlyAsks(text)) return undefined;
  return { kind: 'task', problem: `The task needs a successful call of ${task.requires.join(' or ')}.` };
}

export async function judge(
  turn: Turn,
  task: Task,
  reply: string,
  receipts: Receipt[],
): Promise<Shortfall | undefined> {
  const verdict = await deliberate(turn, 'judge', verdictSchema, {
    requirement: task.done ?? task.description,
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

/** Decides whether an attempt succeeded, and so whether its held text is said. It returns undefined for a pass. */
export async function complete(
  turn: Turn,
  {
    task,
    execution,
    deliberate,
    canChange,
  }: { task: Task; execution: ModelExecution; deliberate: boolean; canChange: boolean },
): Promise<Shortfall | undefined> {
  const receipts = (await turn.receipts()).filter(({ tool }) => tool !== HAND_OFF);
  const worded = backingOf(execution.text, turn, receipts);
  // A model that was asked to act and called nothing may have claimed an action in words that code does not recognise.
  const idle = canChange && receipts.length === 0 && asksForAction(turn.request) && !declines(execution.text);
  const backing = worded === 'clear' && idle ? 'doubtful' : worded;
  let spoke = execution.spoke;
  let by: 'code' | 'judge' = 'code';
  let shortfall =
    executionFault(execution) ??
    (backing === 'unbacked' ? FALSE_CLAIM : missingReceipt(task, execution.text, receipts));

  if (!shortfall) {
    const needsVerdict = deliberate || backing === 'doubtful' || receipts.length > 0;
    // The reply is said while the judge works, unless it is doubtful or the judge has already failed one in this turn.
    const hasFailedOne = turn.trace.verdicts.some((verdict) => verdict.by === 'judge' && !verdict.passed);
    const saidAtOnce = backing === 'clear' && !(needsVerdict && hasFailedOne);
    if (saidAtOnce) execution.release();
    spoke ||= saidAtOnce;
    if (needsVerdict) {
      by = 'judge';
      const reply = saidAtOnce ? turn.reply.text() : `${turn.reply.text()} ${execution.text}`;
      shortfall = await judge(turn, task, reply, receipts).catch((error: unknown) => {
        turn.signal.throwIfAborted();
        // If the judge cannot be reached, the attempt still passes when every call succeeded and the reply claims no more.
        const wentWell = backing === 'clear' && receipts.every(({ status }) => status === 'succeeded');
        if (!wentWell || !isTransient(error)) throw error;
        by = 'code';
        return undefined;
      });
      if (!shortfall || shortfall.kind === 'request') execution.release();
    }
  }

  if (spoke && (shortfall?.kind === 'claim' || shortfall?.kind === 'task')) {
    const didSome = receipts.some(({ effect, status }) => effect === 'change' && status === 'succeeded');
    const retraction = didSome ? "I haven't done all of that" : "I haven't done that";
    turn.reply.say(`Correction: ${shortfall.kind === 'claim' ? retraction : "that isn't finished"}.`);
  }
  turn.trace.verdicts.push({ by, passed: !shortfall, reason: shortfall?.problem ?? 'Done.' });
  return shortfall;
}

/** Replies with the tools' own sentences, which cannot claim more than was done. Undefined if no tool ran. */
export function replyWithReceipts(turn: Turn, { receipts, latest, error }: ModelExecution): Outcome | undefined {
  // A failure in an earlier step is left out, because the model went on to correct it.
  const told = [...new Map(receipts.map((receipt) => [receipt.id, receipt])).values()].filter(
    (receipt) =>
      receipt.status === 'succeeded' || (receipt.status === 'failed' && latest.some(({ id }) => id === receipt.id)),
  );
  if (told.length === 0 || error) return undefined;
  turn.reply.say(told.map(({ say }) => say).join(' '));
  turn.trace.verdicts.push({ by: 'code', passed: true, reason: 'The receipts are the reply.' });
  if (!latest.some(({ status }) => status === 'refused')) return outcomeOf(told);
  turn.reply.say("I couldn't finish that.");
  return { status: 'incomplete' };
}
