import { missingReceipt } from '#agent/loop/complete';
import { judge } from '#agent/loop/judge';
import type { Outcome, Shortfall, Turn } from '#agent/loop/turn';
import { DEFAULT_LANGUAGE } from '#language/files';
import { SaysoError } from '#protocol/index';
import type { Job, Worked } from './in-workspace.ts';
import type { Ending } from './run.ts';
import { say } from './say.ts';

function faultOf(ending: Exclude<Ending, { result: unknown }>, language: string): Shortfall {
  if ('invalid' in ending) {
    return {
      kind: 'task',
      problem: `It ${ending.invalid}.`,
      undone: say(language, 'no_result', { fault: ending.invalid }),
    };
  }
  const told = (to: string): string =>
    'failure' in ending ? say(to, 'failed', { cause: ending.failure.replace(/\.$/, '') }) : say(to, 'out_of_time');
  const problem = `${told(DEFAULT_LANGUAGE)}.`;
  const error = 'failure' in ending ? ({ code: 'model', message: problem } as const) : undefined;
  return { kind: 'execution', problem, undone: told(language), error };
}

/**
 * Decides whether a run of Codex succeeded. Without a valid summary the judge is not asked. The summary is said as it
 * was written, unless the run is to be tried again or claims what it did not do.
 */
export async function completeCodex(
  turn: Turn,
  { host, scope, task }: Job,
  { ending, workspaceId, isLast }: Worked & { isLast: boolean },
): Promise<Outcome | Shortfall> {
  const note = (by: 'code' | 'judge', problem?: string): void =>
    void turn.trace.verdicts.push({ by, passed: !problem, reason: problem ?? 'Done.' });
  if (!('result' in ending)) {
    const fault = faultOf(ending, turn.language);
    note('code', fault.problem);
    return fault;
  }

  const { summary, done } = ending.result;
  const receipts = await turn.receipts();
  let shortfall = done ? missingReceipt(task, summary, receipts) : undefined;
  let by: 'code' | 'judge' = 'code';
  // Only a served model judges, because the embedded one would misjudge this work.
  const hasJudge = scope.settings.model !== undefined && scope.settings.model !== 'local';
  if (done && !shortfall && hasJudge) {
    try {
      shortfall = await judge(turn, [task], summary, receipts);
      by = 'judge';
    } catch (error) {
      // Minutes of work are not thrown away because the judge failed. The user still sees the change before it is applied.
      if (turn.signal.aborted || !(error instanceof SaysoError)) throw error;
    }
  }
  note(by, done ? shortfall?.problem : 'Codex reported that it had not finished.');
  if (shortfall?.kind === 'claim' || (shortfall?.kind === 'task' && !isLast)) return shortfall;

  turn.reply.say(summary);
  turn.reply.say(
    (await host.workspaces.conclude({ workspaceId, summary, turnId: scope.turnId, language: turn.language })).say,
  );
  // A summary that ends with a question completes the turn, since the work cannot go on without the user's answer.
  return shortfall ?? { status: done || /[?？]$/.test(summary) ? 'completed' : 'incomplete' };
}
