import type { Selection } from '#agent/loop/select';
import { chooseAgain } from '#agent/loop/select-again';
import type { Turn } from '#agent/loop/turn';
import type { Task } from '#protocol/task';

/**
 * Says what Codex is missing, and chooses the task that can do the work without it. There is none if the user asked
 * for this task or for Codex by name.
 */
export function fallBack(turn: Turn, task: Task, missing: string): Selection | undefined {
  turn.reply.say(missing);
  const other = turn.catalog.tasks.find(({ name }) => name === task.fallback?.toLowerCase());
  if (other?.executor !== 'model' || turn.task || /\bcodex\b/i.test(turn.request)) return undefined;
  turn.reply.say("For now I'll do what I can without it.");
  return chooseAgain(turn, other.name, `The task ${task.name} needs Codex.`);
}
