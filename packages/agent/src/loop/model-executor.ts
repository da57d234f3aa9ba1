import type { Executor } from '../executor.ts';
import { complete, replyWithReceipts } from './complete.ts';
import { executeWithModel } from './execute-model.ts';
import { handOffTool } from './hand-off.ts';
import { onlyCalls } from './small-model.ts';

/** Runs a task in a language model's tool loop. */
export const modelExecutor: Executor = {
  async prepare(turn, { task, part, handOffTo = [], wants, retry, deliberate, openAttempt }) {
    const attempt = await openAttempt(handOffTo.length > 0 ? [handOffTool(handOffTo)] : []);
    const model = await turn.model(task);
    const canChange = attempt.tools.some(({ effect }) => effect === 'change');
    const callsOnly = onlyCalls(task, model);
    const hold = canChange || callsOnly || retry !== undefined || task.requires.length > 0;
    const mustCall = callsOnly && !retry ? wants : undefined;
    return {
      attempt,
      reader: model,
      async execute(input) {
        const execution = await executeWithModel(turn, { task, model, input, attempt, hold, mustCall });
        return {
          receipts: execution.receipts,
          replyWithReceipts: () => (callsOnly ? replyWithReceipts(turn, execution) : undefined),
          async complete() {
            const asked = { ...turn, request: part ?? turn.request };
            return (await complete(asked, { task, execution, deliberate, canChange })) ?? { status: 'completed' };
          },
        };
      },
    };
  },
};
