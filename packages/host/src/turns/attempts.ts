import { randomUUID } from 'node:crypto';
import { recordAttempt, recordStep } from '#conversations/attempts';
import type { Lease } from '#conversations/turns';
import { allowsTool } from '#tasks/catalog';
import type { Gate } from '#tools/gate/gate';
import type { Turn } from '#turn/turn';
import type { Parts } from '../parts.ts';

/** How a turn opens its attempts. Nothing of an attempt is written, and no tool runs, before `committed` resolves. */
export function attemptOpener(
  { db, catalogs, tools: allTools }: Parts,
  { gate, lease, committed }: { gate: Gate; lease: Lease; committed(): Promise<void> },
): Turn['openAttempt'] {
  let opened = 0;
  return (task, extraTools) => {
    const [id, number] = [randomUUID(), ++opened];
    const tools = [...allTools.filter(({ name }) => allowsTool(task, name)), ...extraTools];
    let storing: Promise<void> | undefined;
    const stored = (): Promise<void> =>
      (storing ??= committed().then(async () =>
        recordAttempt(db, lease, { id, number, task: task.name, revision: await catalogs.revisionOf(task) }),
      ));
    return {
      ...gate.openAttempt({ id, tools, stored }),
      tools,
      recordStep: (number, step) => stored().then(() => recordStep(db, lease, { attemptId: id, number, step })),
    };
  };
}
