import type { Task } from '#protocol/index';
import type { Tool } from '../tools/tool.ts';
import { taskWithTool } from './sharing.ts';
import type { Attempt, Share } from './turn.ts';

/** An attempt's tools. They stay one array, which the gate reads at each call. A tool that two tasks bring is the lead's, or else that of the task which it most plainly belongs to. */
export function createAllowlist(lead: Task, own: Tool[]): Pick<Attempt, 'tools' | 'hold' | 'taskOf'> {
  const tools = [...own];
  const owners = new Map(own.map(({ name }) => [name, lead]));
  return {
    tools,
    hold(shares: Share[]) {
      const byName = new Map(shares.flatMap((share) => share.tools).map((tool) => [tool.name, tool]));
      tools.splice(0, tools.length, ...byName.values());
      const tasks = shares.map(({ task }) => task);
      for (const { task, tools: brought } of shares)
        for (const { name } of brought) owners.set(name, owners.get(name) ?? taskWithTool(name, tasks) ?? task);
    },
    taskOf: (tool) => owners.get(tool),
  };
}
