import { type Receipt, type Stage, type Task, usageError } from '#protocol/index';
import { askForApproval, endIfWaiting, needsAnswer } from '../approvals/ask.ts';
import { resumeFromAnswer } from '../approvals/resume.ts';
import type { Assignment, Executor, Executors, Run } from '../executor.ts';
import { compose, type TaskInput } from './compose.ts';
import { endByError, endIdle, endIfUnavailable, endShort } from './endings.ts';
import { commandFor, executeDirectly, executeTakingBack } from './execute-direct.ts';
import { runsOnModel } from './executor-names.ts';
import { modelExecutor } from './model-executor.ts';
import { recover } from './recover.ts';
import type { Recalled } from './remembering.ts';
import { resolve } from './resolve.ts';
import { retrieve } from './retrieve.ts';
import { roomFor } from './room.ts';
import { type Resumption, type Selection, select, selectNamed } from './select.ts';
import { inAttempts, type Part } from './sharing.ts';
import type { Outcome, Retry, Shortfall, Turn } from './turn.ts';

const CYCLES = 2;
const ATTEMPTS_PER_CYCLE = 2;

/** What the attempts of one cycle share. Passing the request on replaces its selection. */
interface Cycle {
  executors: Executors;
  selection: Selection;
  deliberate: boolean;
  /** How many attempts have begun. */
  attempts: number;
  /** The last attempt could take up any task. */
  canReach?: boolean;
  recalled?: Recalled[];
}

/** Answers one request: select, retrieve, compose, execute, complete. It never rejects. */
export async function runTurn(turn: Turn, executors: Executors): Promise<Outcome> {
  try {
    const resumed = await resume(turn);
    const outcome = resumed && 'status' in resumed ? resumed : await runRequest(turn, executors, resumed);
    if (outcome.status === 'needs-approval') await askForApproval(turn);
    return outcome;
  } catch (error) {
    return endByError(turn, error);
  }
}

/** A turn that answers a question, or that a crash interrupted, goes on from where its request stopped. */
async function resume(turn: Turn): Promise<Outcome | Resumption | undefined> {
  const { answering, interrupted } = turn;
  if (answering) return stage(turn, 'execute', () => resumeFromAnswer(turn, answering));
  return interrupted && stage(turn, 'execute', () => recover(turn, interrupted));
}

/** A request that takes the place of a misheard one begins afresh, once that one's changes are taken back. */
async function runRequest(turn: Turn, executors: Executors, resumed?: Resumption): Promise<Outcome> {
  const { takeBack } = turn;
  if (!takeBack) return runCycles(turn, executors, resumed);
  const first = await stage(turn, 'execute', () => executeTakingBack(turn, takeBack));
  if (first.status === 'incomplete') return first;
  const rest = await runCycles(turn, executors);
  return first.status === 'needs-approval' ? first : rest;
}

/** After an attempt falls short, the resolver refines it within the cycle, selects again in a new one, or stops. */
async function runCycles(turn: Turn, executors: Executors, resumed?: Resumption): Promise<Outcome> {
  let retry = resumed?.retry;
  let shortfall: Shortfall | undefined;
  for (let number = 1; number <= CYCLES; number++) {
    const selection = (number === 1 && resumed?.selection) || (await stage(turn, 'select', () => select(turn, retry)));
    const cycle: Cycle = { executors, selection, deliberate: turn.deliberate || number > 1, attempts: 0 };

    while (cycle.attempts++ < ATTEMPTS_PER_CYCLE) {
      const result = await runTasks(turn, cycle, retry);
      if ('status' in result) return result;
      shortfall = result;

      const { task } = cycle.selection;
      const { longRunning = false } = executors[task.executor] ?? {};
      const mayRefine = cycle.attempts < ATTEMPTS_PER_CYCLE;
      const failed = { task, shortfall, longRunning, mayRefine, canReach: cycle.canReach ?? false };
      const resolution = await stage(turn, 'resolve', () => resolve(turn, failed));
      if (resolution.next === 'stop') return endShort(turn, shortfall);
      retry = resolution;
      if (resolution.next === 'reselect') break;
    }
  }
  return endShort(turn, shortfall ?? {});
}

/** Runs the selected task, and then those for the further parts of the request. */
async function runTasks(turn: Turn, cycle: Cycle, retry?: Retry): Promise<Outcome | Shortfall> {
  const first = await runAttempt(turn, cycle, retry);
  const [next, ...further] = cycle.selection.further ?? [];
  if (!next || !('status' in first) || first.error) return first;
  const asked = first.status === 'needs-approval' ? (await turn.receipts()).filter(needsAnswer) : [];
  // A further part may need what is to be read.
  if (asked.some(({ effect }) => effect === 'read')) return first;
  cycle.selection = selectPart(turn, next, further, 'It has a further part of the request.');
  const rest = await runTasks(turn, cycle, next.request ? undefined : await doneSoFar(turn));
  if (first.status === 'needs-approval') {
    if (!('status' in rest)) await endShort(turn, rest);
    return first;
  }
  const endsAlike = !('status' in rest) || rest.status === first.status || rest.status === 'needs-approval';
  return endsAlike ? rest : { ...rest, status: 'incomplete' };
}

function selectPart(turn: Turn, { task, request, beside }: Part, further: Part[], reason: string): Selection {
  return { ...selectNamed(turn, task.name, reason), part: request, beside, further, wants: 'change' };
}

/** What an attempt that goes on with a request is told of those before it. */
async function doneSoFar(turn: Turn): Promise<Retry | undefined> {
  const receipts = await turn.receipts();
  return receipts.length > 0 ? { advice: '', receipts } : undefined;
}

/** One attempt at the selected task, and at any task that it passes the request to. */
async function runAttempt(turn: Turn, cycle: Cycle, retry?: Retry): Promise<Outcome | Shortfall> {
  const { task } = cycle.selection;
  if (task.executor === 'none') return endIdle(turn, task);
  const command = commandFor(turn, cycle.selection);
  if (command) return stage(turn, 'execute', () => executeDirectly(turn, task, command));

  const { further = [] } = cycle.selection;
  const needed = retry?.receipts.map(({ tool }) => tool) ?? [];
  const assignment: Assignment = {
    ...cycle.selection,
    retry,
    deliberate: cycle.deliberate || task.deliberate,
    isLast: cycle.attempts === ATTEMPTS_PER_CYCLE,
    needed,
    openAttempt: (extraTools) => turn.openAttempt(task, extraTools, needed),
  };
  const run = await executorOf(task, cycle.executors).prepare(turn, assignment).catch(endIfUnavailable(turn));
  if ('status' in run) return run;
  if ('instead' in run) {
    cycle.selection = { ...selectNamed(turn, run.instead, run.reason), further };
    return runAttempt(turn, cycle, retry);
  }
  cycle.canReach = run.reach !== undefined;

  const input = await prepareInput(turn, cycle, assignment, run);
  const execution = await stage(turn, 'execute', () => run.execute(input));
  const isNew = ({ id, status }: Receipt): boolean =>
    status === 'succeeded' && !retry?.receipts.some((earlier) => earlier.id === id);
  if (execution.receipts.some(isNew)) for (const disproved of retry?.refusals ?? []) turn.reply.withdraw(disproved);
  const waiting = await endIfWaiting(turn, execution.receipts);
  if (waiting) return waiting;
  const [next, ...rest] = inAttempts(execution.handedTo ?? []);
  if (next) {
    cycle.selection = selectPart(turn, next, [...rest, ...further], `The task ${task.name} passed the request to it.`);
    return runAttempt(turn, cycle, retry ? { ...retry, receipts: await turn.receipts() } : await doneSoFar(turn));
  }
  return execution.replyWithReceipts?.() ?? stage(turn, 'complete', () => execution.complete());
}

function executorOf(task: Task, executors: Executors): Executor {
  const executor = runsOnModel(task) ? modelExecutor : executors[task.executor];
  if (executor) return executor;
  throw usageError(`The task ${task.name} needs the executor ${task.executor}, which is not installed.`);
}

/** Retrieves once for the cycle, and composes an input that fits the reader's context. */
async function prepareInput(
  turn: Turn,
  cycle: Cycle,
  { task, part, deliberate, retry }: Assignment,
  { reader, reach, attempt: { tools } }: Run,
): Promise<TaskInput> {
  const { budget, exchanges: shown, messages: history } = roomFor(reader, { ...turn, task, tools, reach });
  const search = { deliberate, budgetTokens: budget.recall, shown };
  cycle.recalled ??= await stage(turn, 'retrieve', () => retrieve(turn, search));
  const { recalled } = cycle;
  for (const { outside, reply, outsideFrom } of shown) if (outside) turn.readOutside(reply, { from: outsideFrom });
  for (const { outside, text, id } of recalled) if (outside) turn.readOutside(text, { messageId: id });
  const notes = tools.flatMap(({ note }) => note?.() || []);
  const materials = { task, part, reader, history, recalled, notes, deliberate, retry, isShared: reach !== undefined };
  return stage(turn, 'compose', () => compose(turn, { ...materials, resultTokens: budget.results }));
}

async function stage<T>(turn: Turn, name: Stage, work: () => Promise<T>): Promise<T> {
  turn.signal.throwIfAborted();
  turn.onStage(name);
  const startMs = turn.elapsedMs();
  return work().finally(() => turn.trace.stages.push({ stage: name, startMs, ms: turn.elapsedMs() - startMs }));
}
