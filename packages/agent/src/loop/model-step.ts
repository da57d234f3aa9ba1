import { type ModelMessage, streamText, type ToolSet } from 'ai';
import type { ResolvedModel } from '#models/language/types';
import type { Hints } from '#models/local/messages';
import type { SaysoError } from '#protocol/errors';
import type { Receipt } from '#protocol/turn';
import { modelTools } from './model-tools.ts';
import { callWith } from './small-model.ts';
import type { StepText } from './step-text.ts';
import type { Attempt, Turn } from './turn.ts';

export interface StepRun {
  model: ResolvedModel;
  attempt: Attempt;
  number: number;
  instructions: string;
  messages: ModelMessage[];
  /** Tools that the loop answers itself, beside those of the attempt. */
  ownTools: ToolSet;
  hints: Hints;
  mustCall: boolean;
  /** The room for one call's result. */
  resultTokens: number;
  words: StepText;
  /** The arguments that the gate gets in place of the model's. */
  vet(tool: string, input: unknown): unknown;
}

export interface Step {
  words: StepText;
  /** In the order of the model's calls, those that the gate replayed included. */
  receipts: Receipt[];
  usedTools: boolean;
  /** What the model said and was answered, for its next step. */
  messages: ModelMessage[];
  /** The model's length limit or content filter cut its text short. */
  cut: boolean;
  error?: SaysoError;
}

/** One call of the model, with every tool call going through the gate. A failure of the model is returned, not thrown. */
export async function runStep(turn: Turn, run: StepRun): Promise<Step> {
  const { model, attempt, number, ownTools, resultTokens, words } = run;
  const step: Step = { words, receipts: [], usedTools: false, messages: [], cut: false };
  const settled: (Receipt | undefined)[] = [];

  // A failure to write ends the attempt. The SDK would pass it on to the model, as if the tool had failed.
  const broken = new AbortController();
  function breakOff(error: unknown): never {
    broken.abort(error);
    throw error;
  }
  async function call(tool: string, input: unknown, callId: string): Promise<Receipt> {
    const index = settled.push(undefined) - 1;
    const made = { tool, arguments: run.vet(tool, input), callId, step: number, resultTokens };
    const receipt = await attempt.call(made).catch(breakOff);
    settled[index] = receipt;
    return receipt;
  }

  const counted = { purpose: 'execute', model: model.name, startMs: turn.elapsedMs() };
  turn.trace.modelCalls.push(counted);
  const result = streamText({
    ...callWith(model, run.hints),
    instructions: run.instructions,
    messages: run.messages,
    tools: { ...ownTools, ...modelTools(attempt.tools, { call, resultTokens }) },
    toolChoice: run.mustCall ? 'required' : undefined,
    abortSignal: AbortSignal.any([turn.signal, broken.signal]),
    onError() {},
  });
  let isFinished = false;
  try {
    for await (const part of result.stream) {
      if (part.type === 'text-delta') await words.add(part.text);
      else if (part.type === 'tool-call') {
        step.usedTools = true;
        if (part.invalid && !(part.toolName in ownTools)) await call(part.toolName, part.input, part.toolCallId);
      } else if (part.type === 'error') step.error = model.explain(part.error);
      else if (part.type === 'finish-step') {
        isFinished = true;
        step.cut = part.finishReason === 'length' || part.finishReason === 'content-filter';
        Object.assign(counted, { inputTokens: part.usage.inputTokens, outputTokens: part.usage.outputTokens });
      }
    }
    if (step.usedTools && isFinished) step.messages = await result.responseMessages;
  } catch (thrown) {
    step.error = model.explain(thrown);
  }
  broken.signal.throwIfAborted();
  turn.signal.throwIfAborted();
  step.receipts = settled.flatMap((receipt) => receipt ?? []);
  if (isFinished)
    await attempt.recordStep(number, { text: words.text(), receiptIds: step.receipts.map(({ id }) => id) });
  return step;
}
