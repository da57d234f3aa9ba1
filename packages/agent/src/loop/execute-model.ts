import { isStepCount, streamText } from 'ai';
import { withoutReasoning } from '#models/language/reasoning';
import type { ResolvedModel } from '#models/language/types';
import type { SaysoError } from '#protocol/errors';
import type { Task } from '#protocol/task';
import type { Receipt } from '#protocol/turn';
import { needsAnswer } from '../approvals/ask.ts';
import { backingOf } from './backing.ts';
import type { TaskInput } from './compose.ts';
import { withoutCopied } from './copied.ts';
import { handedTo } from './hand-off.ts';
import { inWords } from './history.ts';
import { idleSteps } from './idle-steps.ts';
import { modelMessages } from './model-messages.ts';
import { modelTools, schemaOf, withinResultBudget } from './model-tools.ts';
import { callWith, onlyCalls } from './small-model.ts';
import type { Attempt, Turn, Wants } from './turn.ts';

export const MAX_STEPS = 64;
/** This many steps in a row that bring nothing new end an attempt. */
const MAX_IDLE_STEPS = 2;
/** Enough of a reply's end to hold a claim that has just been completed. */
const CLAIM_WINDOW_CHARACTERS = 200;

export interface ModelExecution {
  /** The text of the last step. */
  text: string;
  /** Whether any of this attempt's text has reached the user. */
  spoke: boolean;
  /** Says what is still held of `text`. */
  release(): void;
  /** This attempt's receipts, those that the gate replayed included. */
  receipts: Receipt[];
  /** The model still wanted tools when it was stopped. */
  unfinished: boolean;
  /** It was stopped for making the same calls, or calls that cannot be made, again and again. */
  stuck: boolean;
  /** The receipts of the last step that had any. */
  latest: Receipt[];
  /** The model's length limit or content filter cut its text short. */
  cut: boolean;
  error?: SaysoError;
}

export interface ModelRun {
  task: Task;
  model: ResolvedModel;
  input: TaskInput;
  attempt: Attempt;
  /** Hold each step's text until the step is over. Otherwise it streams, until it claims an action that no receipt supports. */
  hold: boolean;
  /** Selection has already decided to act, so the first step must be a tool call. After a question, it may only read. */
  mustCall?: Wants;
}

/** The AI SDK's tool loop, with every call going through the gate. A failure of the model is returned, not thrown. */
export async function executeWithModel(
  turn: Turn,
  { task, model, input, attempt, hold, mustCall }: ModelRun,
): Promise<ModelExecution> {
  const { instructions, messages, prefix, resultTokens } = input;
  const room = { resultTokens: Math.floor(resultTokens / 2) };
  const receiptsByStep: Receipt[][] = [];
  const receipts = (): Receipt[] => receiptsByStep.flat();
  const firstCall = turn.trace.modelCalls.length;

  // A failure to write ends the attempt. The SDK would pass it on to the model, as if the tool had failed.
  const broken = new AbortController();
  function breakOff(error: unknown): never {
    broken.abort(error);
    throw error;
  }

  const examples = prefix?.examples ?? [];
  const reads = attempt.tools.filter(({ effect }) => effect === 'read').map(({ name }) => name);
  /** All that the model has read for a call, apart from its examples. */
  function known(name: string): string {
    const schemas = attempt.tools.filter((tool) => tool.name === name).map(schemaOf);
    return JSON.stringify([task.prompt, schemas, inWords(messages), receipts().map(({ say }) => say)]);
  }

  async function call(
    tool: string,
    input: unknown,
    callId: string,
    step = receiptsByStep.length - 1,
  ): Promise<Receipt> {
    const isChecked = examples.length > 0 && !reads.includes(tool);
    const own = isChecked ? withoutCopied(input, examples, known(tool)) : input;
    const receipt = await attempt.call({ tool, arguments: own, callId, step, ...room }).catch(breakOff);
    receiptsByStep[step]?.push(receipt);
    return receipt;
  }
  const mustStop = (): boolean => handedTo(receipts()) !== undefined || receipts().some(needsAnswer);
  const isStuck = (): boolean => idleSteps(receiptsByStep) >= MAX_IDLE_STEPS;
  const tools = attempt.tools.map(({ name }) => name);
  // A tool's refusal is for the user, unless it points the model to another tool.
  const isForModel = ({ status, say }: Receipt): boolean =>
    status === 'refused' || (status === 'failed' && tools.some((name) => name.includes('_') && say.includes(name)));
  const isAnswered = (): boolean => onlyCalls(task, model) && !receiptsByStep.at(-1)?.some(isForModel);

  turn.trace.prompts.push({ task: task.name, instructions: input.traced, messages: inWords(messages), tools });
  const { stream } = streamText({
    ...callWith(model, { prefix, callable: mustCall === 'read' && reads.length > 0 ? reads : undefined }),
    instructions,
    messages: modelMessages(messages, attempt.tools),
    tools: modelTools(attempt.tools, { call, ...room }),
    stopWhen: [isStepCount(MAX_STEPS), mustStop, isStuck, isAnswered],
    prepareStep({ messages, stepNumber }) {
      receiptsByStep.push([]);
      turn.trace.modelCalls.push({ purpose: 'execute', model: model.name, startMs: turn.elapsedMs() });
      if (stepNumber > 0) return { messages: withinResultBudget(messages, resultTokens) };
      return mustCall && tools.length > 0 ? { toolChoice: 'required' } : undefined;
    },
    abortSignal: AbortSignal.any([turn.signal, broken.signal]),
    onError() {},
  });

  const newStep = () => ({ text: '', held: '', holding: hold, usedTools: false, say: turn.reply.begin() });
  let step = newStep();
  let stepNumber = -1;
  let spoke = false;
  let cut = false;
  let error: SaysoError | undefined;
  function release(): void {
    const text = step.held === step.text ? withoutReasoning(step.text) : step.held;
    spoke ||= text.trim() !== '';
    step.say(text);
    step.held = '';
  }

  try {
    for await (const part of stream) {
      if (part.type === 'start-step') {
        step = newStep();
        stepNumber++;
      } else if (part.type === 'text-delta') {
        step.text += part.text;
        const tail = step.text.slice(-part.text.length - CLAIM_WINDOW_CHARACTERS);
        step.holding ||= backingOf(tail, turn, receipts()) !== 'clear';
        if (step.holding) step.held += part.text;
        else {
          spoke ||= part.text.trim() !== '';
          step.say(part.text);
        }
      } else if (part.type === 'tool-call') {
        step.usedTools = true;
        if (part.invalid) await call(part.toolName, part.input, part.toolCallId, stepNumber);
      } else if (part.type === 'error') {
        error = model.explain(part.error);
      } else if (part.type === 'finish-step') {
        if (part.finishReason === 'length' || part.finishReason === 'content-filter') cut = true;
        const { inputTokens, outputTokens } = part.usage;
        Object.assign(turn.trace.modelCalls[firstCall + stepNumber] ?? {}, { inputTokens, outputTokens });
        const ofStep = receiptsByStep[stepNumber] ?? [];
        const wentWell = step.usedTools && !mustStop() && ofStep.every(({ status }) => status === 'succeeded');
        if (wentWell && !onlyCalls(task, model) && backingOf(step.text, turn, receipts()) === 'clear') release();
        await attempt
          .recordStep(stepNumber, { text: withoutReasoning(step.text), receiptIds: ofStep.map(({ id }) => id) })
          .catch(breakOff);
      }
    }
  } catch (thrown) {
    error = model.explain(thrown);
  } finally {
    attempt.close();
  }
  broken.signal.throwIfAborted();
  turn.signal.throwIfAborted();
  const text = step.usedTools ? '' : withoutReasoning(step.text);
  const latest = receiptsByStep.findLast((ofStep) => ofStep.length > 0) ?? [];
  const ending = { unfinished: step.usedTools, stuck: step.usedTools && isStuck(), cut, error };
  return { text, spoke, release, receipts: receipts(), latest, ...ending };
}
