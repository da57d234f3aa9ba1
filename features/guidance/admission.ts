import type { Router } from '#agent/tasks/router';

/** An example moves only the requests near it, which are those of the tasks that were likeliest for it. */
const RIVALS = 3;

interface Admission {
  example: { task: string; text: string };
  /** A task's examples, the learned ones included. */
  examplesOf(task: string): string[];
  before: Router;
  /** With the example. */
  after: Router;
}

/** Why an example must not be learned: it would not work, or an existing example would no longer route as it does. */
export async function objectionTo({ example, examplesOf, before, after }: Admission): Promise<string | undefined> {
  const { shortlist } = await before.route(example.text);
  for (const task of new Set([...shortlist.slice(0, RIVALS), example.task])) {
    for (const text of examplesOf(task)) {
      const now = await after.route(text);
      if (now.task === task && now.confident) continue;
      const then = await before.route(text);
      if (now.task !== then.task || (then.confident && !now.confident)) return `It would change where "${text}" goes.`;
    }
  }
  const { task } = await after.route(example.text);
  return task === example.task ? undefined : `It would still go to ${task}.`;
}
