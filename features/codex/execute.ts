import { needsAnswer } from '#agent/approvals/ask';
import type { TaskInput } from '#agent/loop/compose';
import { isStepRecord } from '#agent/loop/executor-names';
import { inWords } from '#agent/loop/history';
import { resultOf, schemaOf } from '#agent/loop/model-tools';
import type { Attempt, Turn } from '#agent/loop/turn';
import type { Receipt } from '#protocol/index';
import { promptsOf } from '#runtime/prompt';
import type { OfferedTools } from './bridge.ts';
import { type Job, runInWorkspace, type Worked } from './in-workspace.ts';
import { RESULT_RECORD, recordOf } from './records.ts';

const prompt = promptsOf('codex');

const RESULT_TOKENS = 8000;

/**
 * One run of Codex, with its tool calls going through the gate and its own steps recorded there. A call that must wait
 * for the user ends the run. After their answer code makes that call, and a fresh run goes on in the same workspace.
 */
export async function executeWithCodex(
  turn: Turn,
  job: Job,
  { input, attempt }: { input: TaskInput; attempt: Attempt },
): Promise<Worked & { receipts: Receipt[] }> {
  const { task, model, folder } = job;
  const calls: Promise<Receipt>[] = [];
  const stop = new AbortController();
  function call(made: { tool: string; arguments: unknown }): Promise<Receipt> {
    const receipt = attempt.call({ ...made, step: calls.length, callId: 'codex', resultTokens: RESULT_TOKENS });
    calls.push(receipt);
    receipt.then(
      (settled) => needsAnswer(settled) && stop.abort(),
      () => stop.abort(),
    );
    return receipt;
  }

  const offered = attempt.tools.filter(({ name }) => !isStepRecord(name));
  const tools: OfferedTools = {
    list: offered.map((tool) => ({ name: tool.name, description: tool.description, inputSchema: schemaOf(tool) })),
    async call(tool, given) {
      if (isStepRecord(tool)) return { text: `This task has no tool ${tool}.`, isError: true };
      const receipt = await call({ tool, arguments: given });
      // The result is withheld, or the model might try another way in the moment before its process ends.
      stop.signal.throwIfAborted();
      return { text: JSON.stringify(resultOf(receipt, RESULT_TOKENS)), isError: receipt.status !== 'succeeded' };
    },
  };

  if (folder) turn.readOutside('');
  const modelCall = { purpose: 'codex', model, startMs: turn.elapsedMs() };
  try {
    const { ending, workspaceId } = await runInWorkspace(job, {
      instructions: input.instructions,
      prompt(workspace) {
        const history = inWords(input.messages.slice(0, -1));
        const request = input.messages.at(-1)?.content;
        const content = prompt('run', { ...workspace, history, hasHistory: history.length > 0, request });
        const messages = [{ role: 'user' as const, content }];
        const names = offered.map(({ name }) => name);
        turn.trace.prompts.push({ task: task.name, instructions: input.instructions, messages, tools: names });
        turn.trace.modelCalls.push(modelCall);
        return content;
      },
      tools,
      // While a call waits for approval the gate takes no other, and would list each of these as refused.
      onStep: (step) => void (stop.signal.aborted || call(recordOf(step))),
      signal: AbortSignal.any([turn.signal, stop.signal]),
    });
    Object.assign(modelCall, ending.usage);
    turn.signal.throwIfAborted();
    if ('result' in ending) {
      const { summary, ...rest } = ending.result;
      if (folder) turn.readOutside(summary);
      call({ tool: RESULT_RECORD, arguments: rest });
    }
    const receipts = await Promise.all(calls);
    const text = 'result' in ending ? ending.result.summary : '';
    await attempt.recordStep(0, { text, receiptIds: receipts.map(({ id }) => id) });
    return { ending, workspaceId, receipts };
  } finally {
    attempt.close();
  }
}
