import type { Task } from '#protocol/index';
import type { JoinedTask } from '../tasks/applications.ts';
import { allowsTool } from '../tasks/catalog.ts';
import { runsOnModel } from './executor-names.ts';

/** A task that runs after another in the same turn. */
export interface Part {
  task: Task;
  /** Its words of the request, if it has only some of them. */
  request?: string;
  /** The tasks that share its attempt. */
  beside?: Task[];
}

/** Its attempt can reach no other task. */
export const isFence = (task: JoinedTask): boolean =>
  task.fence === true || task.store !== undefined || !runsOnModel(task);

/** It shares no attempt: it is a fence, a Store had a hand in its prompt, or it is run in a way of its own. */
export const runsAlone = (task: JoinedTask): boolean =>
  isFence(task) || task.deliberate || [task.unedited, task.model, task.reasoning, task.call].some(Boolean);

/** A model may not choose to do nothing, and reaches a fallback task only through the task that it replaces. */
export function choosable(tasks: Task[]): Task[] {
  const fallbacks = new Set(tasks.map(({ fallback }) => fallback));
  return tasks.filter(({ name, executor }) => executor !== 'none' && !fallbacks.has(name));
}

/** The tasks that can bring tools into another's attempt. */
export const sharingTools = (tasks: Task[]): Task[] =>
  choosable(tasks).filter((task) => task.tools.length > 0 && !runsAlone(task));

/** The task that a tool most plainly belongs to: the preferred one, or else the one that names it without `*` alone. */
export function taskWithTool(tool: string, tasks: Task[], preferred?: Task): Task | undefined {
  if (preferred && allowsTool(preferred, tool)) return preferred;
  const rank = (task: Task): number =>
    Number(task.tools.includes('*')) * 4 + Number(runsAlone(task)) * 2 + Number(task.executor !== 'direct');
  const owners = choosable(tasks).filter((task) => runsOnModel(task) && allowsTool(task, tool));
  return owners.sort((a, b) => rank(a) - rank(b))[0];
}

/** Puts tasks into as few attempts as keep their order. */
export function inAttempts(tasks: Task[]): Part[] {
  const parts: Required<Omit<Part, 'request'>>[] = [];
  for (const task of new Set(tasks)) {
    const last = parts.at(-1);
    if (last && !runsAlone(last.task) && !runsAlone(task)) last.beside.push(task);
    else parts.push({ task, beside: [] });
  }
  return parts;
}
