import type { Task } from '#protocol/task';
import { allowsTool } from '#tasks/catalog';
import type { Tool } from '#tools/tool';
import type { EffectiveSettings } from './settings/settings.ts';

export interface Wanted {
  task: Task;
  request: string;
  /** Tools that the attempt is known to call. They are included if the task allows them. */
  needed: string[];
  settings: EffectiveSettings;
  signal: AbortSignal;
}

/** Every tool that the host has. */
export interface Toolbox {
  all(): Tool[];
  /** An attempt's allowlist, which is also what its prompt holds. */
  forAttempt(wanted: Wanted): Promise<Tool[]>;
}

export function createToolbox({ fixed }: { fixed: Tool[] }): Toolbox {
  return {
    all: () => fixed,
    forAttempt: async ({ task }) => fixed.filter(({ name }) => allowsTool(task, name)),
  };
}
