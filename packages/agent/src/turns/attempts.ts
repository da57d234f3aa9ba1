import { randomUUID } from 'node:crypto';
import type { Task } from '#protocol/index';
import { recordAttempt, recordStep } from '../conversations/attempts.ts';
import type { Lease } from '../conversations/lease.ts';
import type { Wanted } from '../feature.ts';
import type { Gate } from '../gate/gate.ts';
import { createAllowlist } from '../loop/allowlist.ts';
import type { Turn } from '../loop/turn.ts';
import { PAGE_TOOL } from '../tools/pages.ts';
import type { Tool } from '../tools/tool.ts';
import type { Parts } from './parts.ts';

export interface Opening extends Omit<Wanted, 'task' | 'needed' | 'language'> {
  gate: Gate;
  lease: Lease;
  /** Nothing of an attempt is written, and no tool runs, before it resolves. */
  committed(): Promise<void>;
  /** Confines the attempts to a routine's tools. */
  only?: string[];
  isPrivate: boolean;
  /** How many attempts the turn made before it was taken over. */
  earlierAttempts: number;
  modelCalls(): number;
  language(): string;
}

/** How a turn opens its attempts. */
export function attemptOpener(
  { db, catalogs, toolbox }: Pick<Parts, 'db' | 'catalogs' | 'toolbox'>,
  opening: Opening,
): Turn['openAttempt'] {
  const { gate, lease, committed, only, isPrivate, earlierAttempts, modelCalls, language, ...wanted } = opening;
  let opened = earlierAttempts;
  async function toolsOf(task: Task, needed: string[], whole?: true): Promise<Tool[]> {
    const offered = await toolbox.forAttempt({
      ...wanted,
      task,
      whole,
      language: language(),
      needed: [...needed, ...(only ?? [])],
    });
    return offered.filter(({ name }) => !only || only.includes(name) || name === PAGE_TOOL);
  }

  return async (task, extraTools, needed = []) => {
    const [id, number] = [randomUUID(), ++opened];
    // An executor brings these, and a device that may not use it never gets this far.
    const extra = extraTools.map((tool): Tool => ({ ...tool, access: 'anyone' }));
    const allowlist = createAllowlist(task, [...(await toolsOf(task, needed)), ...extra]);
    let storing: Promise<void> | undefined;
    const stored = (): Promise<void> =>
      (storing ??= committed().then(async () =>
        recordAttempt(db, lease, {
          id,
          number,
          task: task.name,
          revision: await catalogs.revisionOf(task),
          modelCalls: modelCalls(),
        }),
      ));
    const { call, close } = gate.openAttempt({ id, tools: allowlist.tools, stored });
    return {
      ...allowlist,
      toolsOf,
      call: (made) => call({ ...made, task: allowlist.taskOf(made.tool) }),
      close,
      recordStep: (number, step) =>
        stored().then(() =>
          recordStep(db, lease, {
            attemptId: id,
            number,
            step: isPrivate ? { ...step, text: '' } : step,
            modelCalls: modelCalls(),
          }),
        ),
    };
  };
}
