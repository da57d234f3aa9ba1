import { randomUUID } from 'node:crypto';
import { recordAttempt, recordStep } from '#conversations/attempts';
import type { Lease } from '#conversations/turns';
import type { Gate } from '#tools/gate/gate';
import { PAGE_TOOL } from '#tools/mcp/pages';
import type { Turn } from '#turn/turn';
import type { Parts } from '../parts.ts';
import type { Wanted } from '../toolbox.ts';

/**
 * How a turn opens its attempts. Nothing of an attempt is written, and no tool runs, before `committed` resolves.
 * `only` confines them to a routine's tools.
 */
export function attemptOpener(
  { db, catalogs, toolbox }: Parts,
  {
    gate,
    lease,
    committed,
    only,
    ...wanted
  }: { gate: Gate; lease: Lease; committed(): Promise<void>; only?: string[] } & Omit<Wanted, 'task' | 'needed'>,
): Turn['openAttempt'] {
  let opened = 0;
  return async (task, extraTools, needed = []) => {
    const [id, number] = [randomUUID(), ++opened];
    const offered = await toolbox.forAttempt({ ...wanted, task, needed: [...needed, ...(only ?? [])] });
    const tools = [...offered.filter(({ name }) => !only || only.includes(name) || name === PAGE_TOOL), ...extraTools];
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
