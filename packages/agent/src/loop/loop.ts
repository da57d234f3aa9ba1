import { completeCodex } from '#features/codex/complete';
import { CODEX_AS_READER, executeWithCodex } from '#features/codex/execute';
import { fallBack } from '#features/codex/fall-back';
import { RECORD_TOOLS } from '#features/codex/records';
import type { Task } from '#protocol/task';
import type { Stage } from '#protocol/turn';
import type { Tool } from '../tools/tool.ts';
import { complete, completeByReceipts } from './complete.ts';
import { compose, type TaskInput } from './compose.ts';
import { onlyCalls } from './embedded.ts';
import { endAwaitingApproval, endByError, endIfUnavailable, endIfWaiting, endShort } from './endings.ts';
import { executeDirectly } from './execute-direct.ts';
import { executeWithModel } from './execute-model.ts';
import { handedTo, handOffTool } from './hand-off.ts';
import type { Recalled } from './remembering.ts';
import { resolve } from './resolve.ts';
import { resume } from './resume.ts';
import { retrieve } from './retrieve.ts';
import { type Reader, roomFor } from './room.ts';
import { type Selection, select } from './select.ts';
import { chooseAgain, type Resumption } from './select-again.ts';
import type { Attempt, Outcome, Retry, Shortfall, Turn } from './turn.ts';

const CYCLES = 2;
const ATTEMPTS_PER_CYCLE = 2;

/** What the attempts of one cycle share. A hand-off replaces its selection. */
interface Cycle {
  selection: Selection;
  deliberate: boolean;
  /** How many have begun. */
  attempts: number;
  recalled?: Recalled[];
}

/** Answers one request: select, retrieve, compose, execute, complete. It never rejects. */
export async function runTurn(turn: Turn): Promise<Outcome> {
  try {
    const resumed = (turn.answering || turn.interrupted) && (await stage(turn, 'execute', () => resume(turn)));
    const outcome = resumed && 'status' in resumed ? resumed : await runCycles(turn, resumed);
    return outcome.status === 'needs-approval' ? await endAwaitingApproval(turn) : outcome;
  } catch (error) {
    return endByError(turn, error);
  }
}

async function runCycles(turn: Turn, resumed?: Resumption): Promise<Outcome> {
  let retry = resumed?.retry;
  let shortfall: Shortfall | undefined;
  for (let cycleNumber = 1; cycleNumber <= CYCLES; cycleNumber++) {
    const selection =
      (cycleNumber === 1 && resumed?.selection) || (await stage(turn, 'select', () => select(turn, retry)));
    const cycle: Cycle = { selection, deliberate: turn.deliberate || cycleNumber > 1, attempts: 0 };

    while (cycle.attempts < ATTEMPTS_PER_CYCLE) {
      cycle.attempts++;
      const result = await runTasks(turn, cycle, retry);
      if ('status' in result) return result;
      shortfall = result;

      const mayRefine = cycle.attempts < ATTEMPTS_PER_CYCLE;
      const { task } = cycle.selection;
      const resolution = await stage(turn, 'resolve', () => resolve(turn, { task, shortfall: result, mayRefine }));
      if (resolution.next === 'stop') return endShort(turn, result);
      retry = resolution;
      if (resolution.next === 'reselect') break;
    }
  }
  return endShort(turn, shortfall ?? {});
}

/** Runs the selected task, and then those for the further parts of the request. */
async function runTasks(turn: Turn, cycle: Cycle, retry?: Retry): Promise<Outcome | Shortfall> {
  const [next, ...further] = cycle.selection.further ?? [];
  const first = await runAttempt(turn, cycle, retry);
  if (!next || !('status' in first) || first.status === 'needs-approval' || first.error) return first;
  cycle.selection = {
    ...chooseAgain(turn, next.task.name, 'The model chose it for a further part.'),
    part: next.request,
    further,
    wantsAction: true,
  };
  const rest = await runTasks(turn, cycle);
  const endsAlike = !('status' in rest) || rest.status === first.status || rest.status === 'needs-approval';
  return endsAlike ? rest : { ...rest, status: 'incomplete' };
}

async function runAttempt(turn: Turn, cycle: Cycle, retry?: Retry): Promise<Outcome | Shortfall> {
  const { task, command } = cycle.selection;
  if (task.executor === 'none') return { status: 'no-action' };
  if (task.executor === 'codex') return attemptWithCodex(turn, cycle, retry);
  if (command) return stage(turn, 'execute', () => executeDirectly(turn, task, command));
  if (!task.call) return attemptWithModel(turn, cycle, retry);
  const calls = [{ tool: task.call, arguments: { request: turn.request } }];
  return stage(turn, 'execute', () => executeDirectly(turn, task, { calls }));
}

async function attemptWithModel(turn: Turn, cycle: Cycle, retry?: Retry): Promise<Outcome | Shortfall> {
  const { task, handOffTo = [], wantsAction } = cycle.selection;
  const attempt = await open(turn, task, handOffTo.length > 0 ? [handOffTool(handOffTo)] : [], retry);
  if ('status' in attempt) return attempt;
  const model = await turn.model(task);
  const input = await prepareInput(turn, cycle, { reader: model, attempt, retry });

  const canChange = attempt.tools.some(({ effect }) => effect === 'change');
  const hold = canChange || onlyCalls(task, model) || retry !== undefined || task.requires.length > 0;
  const mustCall = Boolean(wantsAction) && !retry && onlyCalls(task, model);
  const run = { task, model, input, attempt, hold, mustCall };
  const execution = await stage(turn, 'execute', () => executeWithModel(turn, run));
  const waiting = await endIfWaiting(turn, execution.receipts);
  if (waiting) return waiting;

  const next = handedTo(execution.receipts);
  if (next) {
    cycle.selection = chooseAgain(turn, next, `The task ${task.name} handed the turn to it.`);
    return runAttempt(turn, cycle, retry);
  }
  const answered = onlyCalls(task, model) && completeByReceipts(turn, execution);
  if (answered) return answered;
  const deliberate = cycle.deliberate || task.deliberate;
  const asked = { ...turn, request: cycle.selection.part ?? turn.request };
  const shortfall = await stage(turn, 'complete', () => complete(asked, { task, execution, deliberate, canChange }));
  return shortfall ?? { status: 'completed' };
}

async function attemptWithCodex(turn: Turn, cycle: Cycle, retry?: Retry): Promise<Outcome | Shortfall> {
  const { task } = cycle.selection;
  const delegate = await turn.delegate(task, turn.request).catch(endIfUnavailable(turn));
  if ('status' in delegate) return delegate;
  if ('question' in delegate) {
    turn.reply.say(delegate.question);
    return { status: 'completed' };
  }
  if ('missing' in delegate) {
    const fallback = fallBack(turn, task, delegate.missing);
    if (!fallback) return { status: 'incomplete' };
    cycle.selection = fallback;
    return runAttempt(turn, cycle, retry);
  }
  const attempt = await open(turn, task, RECORD_TOOLS, retry);
  if ('status' in attempt) return attempt;
  const input = await prepareInput(turn, cycle, { reader: CODEX_AS_READER, attempt, retry });

  const { ending, receipts } = await stage(turn, 'execute', () =>
    executeWithCodex(turn, { task, delegate, input, attempt }),
  );
  const isLast = cycle.attempts === ATTEMPTS_PER_CYCLE;
  return (
    (await endIfWaiting(turn, receipts)) ??
    stage(turn, 'complete', () => completeCodex(turn, { task, delegate, ending, isLast }))
  );
}

function open(turn: Turn, task: Task, extraTools: Tool[], retry?: Retry): Promise<Attempt | Outcome> {
  const needed = retry?.receipts.map(({ tool }) => tool);
  return turn.openAttempt(task, extraTools, needed).catch(endIfUnavailable(turn));
}

/** Retrieves and composes, for a reader with this much room. */
async function prepareInput(
  turn: Turn,
  cycle: Cycle,
  { reader, attempt, retry }: { reader: Reader; attempt: Attempt; retry?: Retry },
): Promise<TaskInput> {
  const { task } = cycle.selection;
  const deliberate = cycle.deliberate || task.deliberate;
  const { budget, exchanges: shown, messages: history } = roomFor(reader, { ...turn, task, tools: attempt.tools });
  cycle.recalled ??= await stage(turn, 'retrieve', () =>
    retrieve(turn, { deliberate, budgetTokens: budget.recall, shown }),
  );
  const { recalled } = cycle;
  for (const { outside, reply } of shown) if (outside) turn.readOutside(reply);
  for (const { outside, text } of recalled) if (outside) turn.readOutside(text);
  const materials = {
    task,
    part: cycle.selection.part,
    reader,
    history,
    recalled,
    deliberate,
    retry,
    resultTokens: budget.results,
  };
  return stage(turn, 'compose', () => compose(turn, materials));
}

async function stage<T>(turn: Turn, name: Stage, work: () => Promise<T>): Promise<T> {
  turn.signal.throwIfAborted();
  turn.onStage(name);
  const startMs = turn.elapsedMs();
  return work().finally(() => turn.trace.stages.push({ stage: name, startMs, ms: turn.elapsedMs() - startMs }));
}
