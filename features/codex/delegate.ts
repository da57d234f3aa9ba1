import type { TurnScope } from '#agent/feature';
import type { Needs } from '#agent/services';
import { NOT_IN_PRIVATE } from '#features/workspaces/workspaces';
import { SaysoError } from '#protocol/errors';
import type { Task } from '#protocol/task';
import { untilAborted } from '#runtime/promises';
import { chooseAccount } from './account.ts';
import type { DelegatedWork, Delegating } from './delegating.ts';
import type { Places } from './places.ts';
import { readyCodex } from './readiness.ts';
import { describeChanges, shortCommand } from './records.ts';
import { type Ending, runCodex } from './run.ts';

type CodexHost = Needs<'usage' | 'workspaces' | 'evidence'>;

const DEFAULT_TIMEOUT_SECONDS = 1800;
/** Codex can search for itself, so it is not kept waiting while a folder is first indexed. */
const EVIDENCE_WAIT_MS = 1500;
const ACKNOWLEDGEMENT = "I'm on it. I'll tell you when it's done.";

/** Runs work with a signal that also fires after `ms`. */
async function within<T>(ms: number, signal: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), ms);
  return work(AbortSignal.any([signal, timeout.signal])).finally(() => clearTimeout(timer));
}

/** Joins Codex to a turn's workspace, evidence, progress and spending. */
export async function delegate(
  { workspaces, evidence, usage, places }: CodexHost & { places: Places },
  scope: TurnScope,
  { task, request }: { task: Task; request: string },
): ReturnType<Delegating['delegate']> {
  const { settings, conversationId, isPrivate } = scope;
  if (isPrivate) throw new SaysoError('refused', NOT_IN_PRIVATE);
  const account = chooseAccount(settings, task.model);
  const codex = await readyCodex({ setting: settings.codex, account });
  if ('missing' in codex) return codex;
  if (account.endpoint) usage.admit(settings);
  const { folder, question } = task.folder === false ? {} : await workspaces.chooseFolder({ request, conversationId });
  if (question) return { question };
  const model = account.model ?? 'codex';
  let workspaceId = '';

  const ready = codex;
  async function work({ instructions, prompt, tools, onStep, signal }: DelegatedWork): Promise<Ending> {
    await places.take(scope);
    const [workspace, packet] = await Promise.all([
      workspaces.open({ conversationId, task: task.name, configuration: task.digest, folder, instructions }),
      folder &&
        within(EVIDENCE_WAIT_MS, signal, (waiting) =>
          untilAborted(evidence.packet({ dir: folder.path, text: request, signal }), waiting),
        ).catch(() => ''),
    ]);
    workspaceId = workspace.id;
    const ending = await within((task.timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000, signal, (bounded) =>
      runCodex({
        codex: ready,
        account,
        reasoning: task.reasoning,
        workspace,
        prompt: prompt({ folder: folder?.name, reused: workspace.reused, evidence: packet ?? '' }),
        tools,
        signal: bounded,
        onCommand: (command) => scope.onProgress(`Running ${shortCommand(command)}`),
        onStep(step) {
          if ('changes' in step && step.applied) scope.onProgress(describeChanges(step.changes));
          onStep(step);
        },
      }),
    );
    if (account.endpoint && ending.usage) usage.count({ model, task: task.name, ...ending.usage });
    await workspaces.save(workspaceId);
    return ending;
  }

  return {
    model,
    inFolder: folder !== undefined,
    hasJudge: settings.model !== undefined && settings.model !== 'local',
    async run(delegated) {
      await scope.committed();
      const working = work(delegated);
      scope.inBackground(
        working.catch(() => {}),
        ACKNOWLEDGEMENT,
      );
      return working;
    },
    conclude: async (summary) => (await workspaces.conclude({ workspaceId, summary })).say,
  };
}
