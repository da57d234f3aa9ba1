import type { Executor, Replacement } from '#agent/executor';
import type { TurnScope } from '#agent/index';
import type { Outcome, Reader, Turn } from '#agent/loop/turn';
import { notInPrivate } from '#features/workspaces/index';
import { refuse, type Task } from '#protocol/index';
import { chooseAccount } from './account.ts';
import { completeCodex } from './complete.ts';
import { executeWithCodex } from './execute.ts';
import type { CodexHost, Job } from './in-workspace.ts';
import { readyCodex } from './readiness.ts';
import { RECORD_TOOLS } from './records.ts';
import { say } from './say.ts';

const READER: Reader = { name: 'Codex', small: false, contextTokens: 128_000 };

/** Says what Codex is missing. The task's fallback takes over, unless the user asked for this task or Codex by name. */
function fallBack(turn: Turn, task: Task, missing: string): Replacement | Outcome {
  turn.reply.say(missing);
  const other = turn.catalog.tasks.find(({ name }) => name === task.fallback?.toLowerCase());
  if (other?.executor !== 'model' || turn.task || /\bcodex\b/i.test(turn.request)) return { status: 'incomplete' };
  turn.reply.say(say(turn.language, 'without_it'));
  return { instead: other.name, reason: `The task ${task.name} needs Codex.` };
}

/** Runs each attempt of one turn as a fresh Codex process. */
export function codexExecutor(host: CodexHost, scope: TurnScope): Executor {
  const { settings, conversationId, isPrivate } = scope;
  return {
    longRunning: true,
    async prepare(turn, { task, isLast, openAttempt }) {
      if (isPrivate) refuse(notInPrivate(turn.language));
      const account = chooseAccount(settings, task.model);
      const codex = await readyCodex({ setting: settings.codex, account, language: turn.language });
      if ('missing' in codex) return fallBack(turn, task, codex.missing);
      if (account.endpoint) host.usage.admit(settings, turn.language);

      const { request, language } = turn;
      const { folder, question } =
        task.folder === false ? {} : await host.workspaces.chooseFolder({ request, conversationId, language });
      if (question) {
        turn.reply.say(question);
        return { status: 'completed' };
      }
      const job: Job = { host, scope, task, request, codex, account, folder, model: account.model ?? 'codex' };
      const attempt = await openAttempt(RECORD_TOOLS);
      return {
        attempt,
        reader: READER,
        async execute(input) {
          const { receipts, ...worked } = await executeWithCodex(turn, job, { input, attempt });
          return { receipts, complete: () => completeCodex(turn, job, { ...worked, isLast }) };
        },
      };
    },
  };
}
