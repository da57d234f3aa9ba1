import type { Needs, TurnScope } from '#agent/index';
import type { Task } from '#protocol/index';
import { untilAborted } from '#runtime/promises';
import type { Launch } from './command.ts';
import { createEstimate } from './estimate.ts';
import type { Places } from './places.ts';
import { describeChanges, shortCommand } from './records.ts';
import { type CodexWork, type Ending, runCodex } from './run.ts';
import { say } from './say.ts';

export type CodexHost = Needs<'usage' | 'workspaces' | 'evidence'> & { places: Places };

/** One attempt at a task, with what has been chosen for it. */
export interface Job extends Pick<Launch, 'codex' | 'account'> {
  host: CodexHost;
  scope: TurnScope;
  task: Task;
  request: string;
  /** The model's name in traces and token counts. */
  model: string;
  /** The user's folder that Codex works on a copy of. Its files are outside text. */
  folder: Awaited<ReturnType<CodexHost['workspaces']['chooseFolder']>>['folder'];
}

interface Work extends Omit<CodexWork, 'prompt'> {
  instructions: string;
  /** The prompt is made once the workspace is ready, from what was found there. */
  prompt(workspace: { folder?: string; reused: boolean; evidence: string }): string;
}

export interface Worked {
  /** `stopped` may mean that the task's timeout passed. */
  ending: Ending;
  workspaceId: string;
}

const DEFAULT_TIMEOUT_SECONDS = 1800;
/** Codex can search for itself, so it is not kept waiting while a folder is first indexed. */
const EVIDENCE_WAIT_MS = 1500;

/** Runs work with a signal that also fires after `ms`. */
async function within<T>(ms: number, signal: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), ms);
  return work(AbortSignal.any([signal, timeout.signal])).finally(() => clearTimeout(timer));
}

async function openAndRun(
  { host, scope, task, request, codex, account, model, folder }: Job,
  { instructions, prompt, tools, onStep, signal }: Work,
): Promise<Worked> {
  const { workspaces, evidence, usage, places } = host;
  const { conversationId } = scope;
  await places.take(scope);
  const [workspace, packet] = await Promise.all([
    workspaces.open({ conversationId, task: task.name, configuration: task.digest, folder, instructions }),
    folder &&
      within(EVIDENCE_WAIT_MS, signal, (waiting) =>
        untilAborted(evidence.packet({ dir: folder.path, text: request, signal }), waiting),
      ).catch(() => ''),
  ]);
  const text = prompt({ folder: folder?.name, reused: workspace.reused, evidence: packet ?? '' });
  const estimate = createEstimate([instructions, tools.list, text]);
  const ending = await within((task.timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000, signal, (bounded) =>
    runCodex({
      codex,
      account,
      reasoning: task.reasoning,
      workspace,
      prompt: text,
      tools: {
        list: tools.list,
        async call(name, input) {
          estimate.wrote([name, input]);
          const result = await tools.call(name, input);
          estimate.read(result.text);
          return result;
        },
      },
      signal: bounded,
      onCommand: (command) => scope.onProgress(`Running ${shortCommand(command)}`),
      onStep(step) {
        if ('changes' in step && step.applied) scope.onProgress(describeChanges(step.changes));
        estimate.wrote('changes' in step ? step.changes : step.command);
        if ('output' in step) estimate.read(step.output);
        onStep(step);
      },
    }),
  );
  const used = ending.usage ?? { ...estimate.total(), estimated: true };
  if (account.endpoint) usage.count({ model, task: task.name, ...used });
  await workspaces.save(workspace.id);
  return { ending, workspaceId: workspace.id };
}

/** Waits for the turn's commit, moves the turn to the background, and runs Codex in the conversation's workspace. */
export async function runInWorkspace(job: Job, work: Work): Promise<Worked> {
  await job.scope.committed();
  const working = openAndRun(job, work);
  job.scope.inBackground(
    working.catch(() => {}),
    say(job.scope.language, 'on_it'),
  );
  return working;
}
