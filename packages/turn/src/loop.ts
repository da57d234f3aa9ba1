import { SaysoError } from '#protocol/errors';
import type { Stage } from '#protocol/turn';
import { budgetFor } from './budget.ts';
import { complete } from './complete.ts';
import { compose } from './compose.ts';
import { endAwaitingApproval, endByError, endIfUnavailable, endShort } from './endings.ts';
import { executeDirectly } from './execute-direct.ts';
import { executeWithModel } from './execute-model.ts';
import { handedTo, handOffTool } from './hand-off.ts';
import { historyWindow } from './history.ts';
import type { Recalled } from './remembering.ts';
import { resolve } from './resolve.ts';
import { type Resumption, resume } from './resume.ts';
import { retrieve } from './retrieve.ts';
import { noteSelection, type Selection, select, taskNamed } from './select.ts';
import type { Answering, Outcome, Retry, Shortfall, Turn } from './turn.ts';

const CYCLES = 2;
const ATTEMPTS_PER_CYCLE = 2;

/** What the attempts of one cycle share. A hand-off replaces its selection. */
interface Cycle {
  selection: Selection;
  deliberate: boolean;
  recalled?: Recalled[];
}

/** Answers one request: select, retrieve, compose, execute, complete. It never rejects. */
export async function runTurn(turn: Turn): Promise<Outcome> {
  try {
    const resumed = turn.answering && (await stage(turn, 'execute', () => resume(turn, turn.answering as Answering)));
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
    const cycle: Cycle = { selection, deliberate: turn.deliberate || cycleNumber > 1 };

    for (let attemptNumber = 1; attemptNumber <= ATTEMPTS_PER_CYCLE; attemptNumber++) {
      const result = await runAttempt(turn, cycle, retry);
      if ('status' in result) return result;
      shortfall = result;

      const mayRefine = attemptNumber < ATTEMPTS_PER_CYCLE;
      const { task } = cycle.selection;
      const resolution = await stage(turn, 'resolve', () => resolve(turn, { task, shortfall: result, mayRefine }));
      if (resolution.next === 'stop') return endShort(turn, result);
      retry = resolution;
      if (resolution.next === 'reselect') break;
    }
  }
  return endShort(turn, shortfall ?? {});
}

async function runAttempt(turn: Turn, cycle: Cycle, retry?: Retry): Promise<Outcome | Shortfall> {
  const { task, command, handOffTo = [] } = cycle.selection;
  if (task.executor === 'none') return { status: 'no-action' };
  if (task.executor === 'codex')
    throw new SaysoError('refused', `The task "${task.name}" needs Codex, which this version cannot run.`);
  if (command) return stage(turn, 'execute', () => executeDirectly(turn, task, command));
  if (task.call) {
    const calls = [{ tool: task.call, arguments: { request: turn.request } }];
    return stage(turn, 'execute', () => executeDirectly(turn, task, { calls }));
  }

  const extraTools = handOffTo.length > 0 ? [handOffTool(handOffTo)] : [];
  const attempt = await turn
    .openAttempt(
      task,
      extraTools,
      retry?.receipts.map(({ tool }) => tool),
    )
    .catch(endIfUnavailable(turn));
  if ('status' in attempt) return attempt;

  const deliberate = cycle.deliberate || task.deliberate;
  const model = await turn.model(task);
  const budget = budgetFor(model.contextTokens);
  const { exchanges: shown, messages: history } = historyWindow(turn.history, budget.history);
  cycle.recalled ??= await stage(turn, 'retrieve', () =>
    retrieve(turn, { deliberate, budgetTokens: budget.recall, shown }),
  );
  const { recalled } = cycle;
  for (const { outside, reply } of shown) if (outside) turn.readOutside(reply);
  for (const { outside, text } of recalled) if (outside) turn.readOutside(text);
  const materials = {
    task,
    history,
    recalled,
    deliberate,
    retry,
    resultTokens: budget.results,
    terse: model.tooSmallToJudge,
  };
  const input = await stage(turn, 'compose', () => compose(turn, materials));

  const canChange = attempt.tools.some(({ effect }) => effect === 'change');
  const hold = canChange || retry !== undefined || task.requires.length > 0;
  const execution = await stage(turn, 'execute', () => executeWithModel(turn, { task, model, input, attempt, hold }));
  if (execution.receipts.some(({ status }) => status === 'awaiting-approval')) return { status: 'needs-approval' };
  if (execution.receipts.some(({ status }) => status === 'uncertain')) return endShort(turn, {});

  const next = handedTo(execution.receipts);
  if (next) {
    cycle.selection = { task: taskNamed(turn.catalog, next), reason: `The task ${task.name} handed the turn to it.` };
    noteSelection(turn, cycle.selection);
    return runAttempt(turn, cycle, retry);
  }
  return (
    (await stage(turn, 'complete', () => complete(turn, { task, execution, deliberate, canChange }))) ?? {
      status: 'completed',
    }
  );
}

async function stage<T>(turn: Turn, name: Stage, work: () => Promise<T>): Promise<T> {
  turn.signal.throwIfAborted();
  turn.onStage(name);
  const startMs = turn.elapsedMs();
  return work().finally(() => turn.trace.stages.push({ stage: name, startMs, ms: turn.elapsedMs() - startMs }));
}
