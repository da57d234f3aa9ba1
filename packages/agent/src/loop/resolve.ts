import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { SaysoError, type Task } from '#protocol/index';
import { deliberate, summarise } from './deliberate.ts';
import type { Retry, Shortfall, Turn } from './turn.ts';

const TRANSIENT_PAUSE_MS = 300;
const LISTED = 40;

const resolutionSchema = z.object({ next: z.enum(['refine', 'reselect', 'stop']), advice: z.string() });

export interface Resolution extends Retry {
  next: z.infer<typeof resolutionSchema>['next'];
}

interface Failed {
  task: Task;
  shortfall: Shortfall;
  mayRefine: boolean;
  longRunning: boolean;
  canReach: boolean;
}

/** What to do after an attempt fell short. Code decides where there is only one sensible answer. */
export async function resolve(turn: Turn, failed: Failed): Promise<Resolution> {
  const { task, shortfall, mayRefine, longRunning, canReach } = failed;
  const receipts = await turn.receipts();
  const then = (next: Resolution['next'], advice = ''): Resolution => ({
    next,
    receipts,
    refusals: shortfall.refusals,
    advice: `${shortfall.problem} ${advice}`.trim(),
  });

  // Another task would start from nothing, and another cycle would take as long again.
  if (longRunning && shortfall.kind !== 'request')
    return then(mayRefine && shortfall.kind !== 'execution' ? 'refine' : 'stop');
  if (shortfall.kind === 'transient' && mayRefine)
    return sleep(TRANSIENT_PAUSE_MS, then('refine'), { signal: turn.signal });
  if (shortfall.kind === 'transient' || shortfall.kind === 'execution') return then('stop');
  // An attempt that can take up any task needs no advice on where the tools are.
  if (mayRefine && shortfall.kind === 'claim' && canReach) return then('refine');
  if (!mayRefine || (shortfall.kind === 'claim' && task.tools.length === 0)) return then('reselect');
  try {
    const { next, advice } = await deliberate(turn, 'resolve', resolutionSchema, {
      otherTasks: turn.catalog.tasks
        .filter((other) => other !== task)
        .slice(0, LISTED)
        .map(({ name, description }) => ({ name, description })),
      task: { name: task.name, description: task.description, tools: task.tools },
      receipts: receipts.slice(-LISTED).map((receipt) => summarise(receipt, false)),
      problem: shortfall.problem,
    });
    return then(next, advice);
  } catch (error) {
    // The problem alone is advice enough for a second attempt.
    if (error instanceof SaysoError && error.code === 'model')
      return then(shortfall.kind === 'request' ? 'reselect' : 'refine');
    throw error;
  }
}
