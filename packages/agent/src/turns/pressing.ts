import { type Task, type TurnRequest, usageError } from '#protocol/index';
import { runsOnModel } from '../loop/executor-names.ts';
import type { Catalog } from '../loop/turn.ts';
import { allowsTool } from '../tasks/catalog.ts';

/** The task whose attempt makes a button's call. */
function taskFor({ tasks }: Pick<Catalog, 'tasks'>, tool: string): Task {
  const allowing = tasks.filter((task) => runsOnModel(task) && allowsTool(task, tool));
  const task = allowing.find(({ executor }) => executor === 'direct') ?? allowing[0];
  if (!task) throw usageError(`No task has the tool ${tool}. \`sayso tasks\` lists them.`);
  return task;
}

/** Throws unless a request's `call` can be made. */
export function checkCall(
  catalog: Pick<Catalog, 'tasks'>,
  tool: string,
  { task, deliberate, answers }: TurnRequest,
): void {
  if (task || deliberate || answers) throw usageError('A request with a call takes no task, deliberate or answers.');
  taskFor(catalog, tool);
}

/** For a turn that is one tool call: the catalog understands its text, which is only a label, as that call. */
export function pressing<Some extends Catalog>(catalog: Some, { call }: TurnRequest): Some {
  if (!call) return catalog;
  const command = { calls: [{ tool: call.tool, arguments: call.arguments ?? {} }] };
  return { ...catalog, understand: async () => ({ task: taskFor(catalog, call.tool), command }) };
}
