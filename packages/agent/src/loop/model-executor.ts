import type { Assignment, Executor, Replacement } from '../executor.ts';
import { isRefusal } from '../tools/tool.ts';
import { wantsAction } from './backing.ts';
import { complete, replyWithReceipts, sayChangesSoFar } from './complete.ts';
import { executeWithModel } from './execute-model.ts';
import { openReach } from './reach.ts';
import { clausesOf } from './request-parts.ts';
import { GENERAL_TASK } from './select.ts';
import { onlyCalls } from './small-model.ts';
import type { Turn } from './turn.ts';

/** A task that cannot run ends the turn with its reason, unless it was only a guess at one part of the request. */
function insteadOf(turn: Turn, { task, route, part }: Assignment): (error: unknown) => Replacement {
  return (error) => {
    const isGuess = route !== undefined && part === undefined && task.name !== GENERAL_TASK;
    if (!isRefusal(error) || !isGuess || clausesOf(turn).length < 2) throw error;
    return { instead: GENERAL_TASK, reason: `The task ${task.name} cannot run, and the request has other parts.` };
  };
}

/** Runs a task in a language model's tool loop. */
export const modelExecutor: Executor = {
  async prepare(turn, assignment) {
    const { task, part, further = [], wants, retry, deliberate, needed } = assignment;
    const attempt = await assignment.openAttempt([]).catch(insteadOf(turn, assignment));
    if ('instead' in attempt) return attempt;
    const model = await turn.model(task);
    const canChange = attempt.tools.some(({ effect }) => effect === 'change');
    // A small model has chosen its tasks already, and does best with one task's tools at a time.
    const reach = model.small ? undefined : await openReach(turn, assignment, { attempt, reader: model, needed });
    const callsOnly = onlyCalls(task, model);
    const hold = canChange || callsOnly || retry !== undefined || task.requires.length > 0;
    // Left to itself, a small model would answer without looking.
    const mustLook = model.small && task.requires.length > 0 ? 'change' : undefined;
    // Nothing has checked that a named task fits the request, and a small model's own words about it are invented.
    const requires = callsOnly && turn.task && task.requires.length === 0 ? task.tools : task.requires;
    const hasNotLooked = callsOnly && requires.length > 0 && retry?.receipts.length === 0;
    const onRetry = hasNotLooked ? ((await wantsAction(turn)) ? 'change' : 'read') : undefined;
    const mustCall = callsOnly ? (retry ? onRetry : wants) : mustLook;
    return {
      attempt,
      reader: model,
      reach,
      async execute(input) {
        const mustWord = turn.deliberate || task.deliberate;
        const execution = await executeWithModel(turn, {
          task,
          model,
          input,
          attempt,
          reach,
          earlier: retry?.receipts ?? [],
          hold,
          mustWord,
          mustCall,
        });
        const handedTo = reach?.handedTo() ?? [];
        if (handedTo.length > 0) sayChangesSoFar(turn, execution, attempt);
        return {
          receipts: execution.receipts,
          handedTo,
          replyWithReceipts: () => (callsOnly ? replyWithReceipts(turn, execution) : undefined),
          complete() {
            const asked = { ...turn, request: part ?? turn.request };
            const isPart = further.length > 0 && part === undefined;
            return complete(asked, {
              task: { ...task, requires },
              attempt,
              execution,
              deliberate,
              canChange,
              isPart,
              isRetry: Boolean(retry),
              isSmall: model.small,
            });
          },
        };
      },
    };
  },
};
