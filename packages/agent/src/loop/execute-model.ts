import type { ModelMessage } from 'ai';
import type { ResolvedModel } from '#models/language/types';
import type { SaysoError } from '#protocol/errors';
import type { Task } from '#protocol/task';
import type { Receipt } from '#protocol/turn';
import { needsAnswer } from '../approvals/ask.ts';
import { readReply, wantsAction } from './backing.ts';
import type { TaskInput } from './compose.ts';
import { withoutCopied } from './copied.ts';
import { inWords, type Message } from './history.ts';
import { idleSteps } from './idle-steps.ts';
import { modelMessages } from './model-messages.ts';
import { runStep, type Step, type StepRun } from './model-step.ts';
import { schemaOf, withinResultBudget } from './model-tools.ts';
import { type OwnAnswer, ownAnswer } from './own-sentences.ts';
import type { Reach } from './reach.ts';
import { review, reviewsFor } from './review.ts';
import { roomFor } from './room.ts';
import { selectNamed } from './select.ts';
import { onlyCalls } from './small-model.ts';
import { createStepText, type Holding } from './step-text.ts';
import type { Attempt, Turn, Wants } from './turn.ts';

export const MAX_STEPS = 64;
/** This many steps in a row that bring nothing new end an attempt. */
const MAX_IDLE_STEPS = 2;

export interface ModelExecution {
  /** The text of the last step. */
  text: string;
  /** What has reached the user of the text of the steps before it, and of `text`. */
  saidBefore: string;
  said: string;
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
  /** Set if it was stopped because the tools' own sentences answer the request. */
  own?: OwnAnswer;
  cut: boolean;
  error?: SaysoError;
}

export interface ModelRun {
  task: Task;
  model: ResolvedModel;
  input: TaskInput;
  attempt: Attempt;
  reach?: Reach;
  /** The calls of the request's earlier attempts. */
  earlier: Receipt[];
  /** Hold each step's text until the step is over. Otherwise that begins with the first call that would change something. */
  hold: boolean;
  /** The model words the reply even when its tools have sentences of their own. */
  mustWord: boolean;
  /** Selection has already decided to act, so the first step must be a tool call. After a question, it may only read. */
  mustCall?: Wants;
}

/** Leaves out of a change's arguments what a small model copied from its solved examples. */
function vetting({ task, attempt, input }: ModelRun, receipts: () => Receipt[]): StepRun['vet'] {
  const examples = input.prefix?.examples ?? [];
  return (name, given) => {
    const tool = attempt.tools.find((one) => one.name === name);
    if (examples.length === 0 || tool?.effect !== 'change') return given;
    const known = [task.prompt, schemaOf(tool), inWords(input.messages), receipts().map(({ say }) => say)];
    return withoutCopied(given, examples, JSON.stringify(known));
  };
}

/** The only tools that a small model may call in a step, if that is not all of them. */
function callableIn({ attempt: { tools }, mustCall }: ModelRun, step: number): string[] | undefined {
  const callable = tools.filter(
    ({ effect, followsUp }) => (mustCall !== 'read' || effect === 'read') && !(followsUp && step === 0),
  );
  return callable.length > 0 && callable.length < tools.length ? callable.map(({ name }) => name) : undefined;
}

/** The conversation and the request, less the oldest turns if the tasks that were taken up need their room. */
function refitted(turn: Turn, { task, model, attempt, reach }: ModelRun, messages: Message[]): Message[] {
  const room = roomFor(model, { ...turn, task, tools: attempt.tools, reach });
  return messages.slice(-1 - room.messages.length);
}

/** Says the words that came with a step's calls, if the calls bear them out. */
async function sayBesideCalls(turn: Turn, { words, receipts }: Step, all: Receipt[], own?: OwnAnswer): Promise<void> {
  // What a model says before it has the right tools is no answer.
  if (receipts.length === 0) return turn.reply.withdraw(words.said());
  const { backing, claims } = await readReply(turn, words.text(), all);
  if (receipts.some(needsAnswer) || own) for (const claim of claims) turn.reply.withdraw(claim);
  if (receipts.every(({ status }) => status === 'succeeded') && backing === 'clear') words.release(own ? claims : []);
}

/** The tool loop. It ends with the model's words, or sooner if the user must be asked or the tools have said it all. */
export async function executeWithModel(turn: Turn, run: ModelRun): Promise<ModelExecution> {
  const { task, model, input, attempt, reach, mustCall } = run;
  const steps: Step[] = [];
  /** The receipts of each step since a task was last taken up. */
  let sinceNew: Receipt[][] = [];
  const receipts = (): Receipt[] => steps.flatMap((step) => step.receipts);
  const isStuck = (): boolean => idleSteps(sinceNew) >= MAX_IDLE_STEPS;
  const callsOnly = onlyCalls(task, model);
  // A tool's refusal is for the user, unless it points the model to another tool.
  const isForModel = ({ status, say }: Receipt): boolean =>
    status === 'refused' ||
    (status === 'failed' && attempt.tools.some(({ name }) => name.includes('_') && say.includes(name)));
  async function holding(): Promise<Holding> {
    if (run.hold || receipts().some(({ effect }) => effect === 'change')) return 'all';
    return (await wantsAction(turn)) ? 'sentences' : 'nothing';
  }

  let asked = input.messages;
  const answered: ModelMessage[] = [];
  let isNewPrompt = true;
  let own: OwnAnswer | undefined;
  let step: Step;
  try {
    do {
      const withPrompts = (start: string): string => (reach ? `${start}\n\n${reach.prompts()}` : start);
      const tools = [...Object.keys(reach?.tools ?? {}), ...attempt.tools.map(({ name }) => name)];
      if (isNewPrompt) {
        const instructions = withPrompts(input.traced);
        turn.trace.prompts.push({ task: task.name, instructions, messages: inWords(asked), tools });
      }
      const reviews = reviewsFor(attempt.tools, [...run.earlier, ...receipts()]);
      step = await runStep(turn, {
        model,
        attempt,
        number: steps.length,
        instructions: withPrompts(input.instructions),
        messages: [...modelMessages(asked, attempt.tools), ...withinResultBudget(answered, input.resultTokens)],
        ownTools: reach?.tools ?? {},
        hints: { prefix: input.prefix, callable: callableIn(run, steps.length) },
        mustCall: mustCall !== undefined && steps.length === 0 && tools.length > 0,
        resultTokens: Math.floor(input.resultTokens / 2),
        words: createStepText(turn, reviews.length > 0 ? Promise.resolve('all') : holding()),
        vet: vetting(run, receipts),
      });
      steps.push(step);
      await review(turn, step, reviews);
      if (!step.usedTools || step.error) break;
      answered.push(...step.messages);
      noteWorkingTask(turn, attempt, step.receipts);

      const isHandedOn = Boolean(reach?.handedTo().length);
      const calls = {
        receipts: receipts(),
        latest: step.receipts,
        taskOf: ({ tool }: Receipt) => attempt.taskOf(tool),
      };
      isNewPrompt = reach?.settle() ?? false;
      if (isNewPrompt) asked = refitted(turn, run, asked);
      sinceNew = isNewPrompt ? [] : [...sinceNew, step.receipts];
      if (callsOnly && !step.receipts.some(isForModel)) break;
      if (!callsOnly && !run.mustWord && !isNewPrompt && !isHandedOn) own = await ownAnswer(turn, calls);
      if (!callsOnly) await sayBesideCalls(turn, step, receipts(), own);
      if (own || isHandedOn) break;
    } while (steps.length < MAX_STEPS && !step.receipts.some(needsAnswer) && !isStuck());
  } finally {
    attempt.close();
  }

  const { usedTools, words, error } = step;
  const saidIn = (some: Step[]): string => some.map((one) => one.words.said()).join('\n');
  return {
    text: usedTools ? '' : words.text(),
    saidBefore: saidIn(steps.filter((one) => one.receipts.length > 0)).trim(),
    said: usedTools ? '' : words.said(),
    release: usedTools ? () => {} : words.release,
    receipts: receipts(),
    latest: steps.findLast((one) => one.receipts.length > 0)?.receipts ?? [],
    unfinished: usedTools && !own,
    stuck: usedTools && !own && isStuck(),
    own,
    cut: steps.some((one) => one.cut),
    error,
  };
}

/** The turn's task is the one whose tool was called last, so that a follow-up finds it. */
function noteWorkingTask(turn: Turn, attempt: Attempt, receipts: Receipt[]): void {
  const task = receipts.flatMap(({ tool }) => attempt.taskOf(tool) ?? []).at(-1);
  if (task && task.name !== turn.trace.selections.at(-1)?.task)
    selectNamed(turn, task.name, 'The model called its tool.');
}
