import type { Task } from '#protocol/index';
import type { Catalog } from './catalog.ts';
import { digestOf } from './digest.ts';

/** What a Store adds to a task that is not its own. Edits only add, so those of several Stores never conflict. */
export interface TaskEdit {
  task: string;
  /** The revision that its author saw. */
  revision: number;
  prompt: string;
  tools: string[];
  instructions: string[];
  instructionTexts: string[];
}

/** A Store's part of the catalog. */
export interface Application {
  store: string;
  tasks: Task[];
  edits: TaskEdit[];
}

export interface JoinedTask extends Task {
  /** The Store that it came with. */
  store?: string;
  /** Its digest before any Store's edit. */
  unedited?: string;
}

export const withDigest = <T extends Omit<Task, 'digest'>>(task: T): T & Task => ({ ...task, digest: digestOf(task) });

export const uneditedDigest = (task: JoinedTask): string => task.unedited ?? task.digest;

function edited(task: JoinedTask, edit: TaskEdit): JoinedTask {
  return withDigest({
    ...task,
    unedited: uneditedDigest(task),
    prompt: `${task.prompt}\n\n${edit.prompt}`.trim(),
    tools: [...new Set([...task.tools, ...edit.tools])],
    instructions: [...task.instructions, ...edit.instructions],
    instructionTexts: [...task.instructionTexts, ...edit.instructionTexts],
  });
}

/** A Store never replaces a task: one whose name is taken gets "-store" after it. An edit of no task does nothing. */
export function withApplications(catalog: Catalog, applications: Application[]): Catalog {
  if (applications.length === 0) return catalog;
  const byName = new Map<string, JoinedTask>(catalog.tasks.map((task) => [task.name, task]));
  for (const { store, tasks } of applications) {
    for (const task of tasks) {
      let { name } = task;
      while (byName.has(name)) name += '-store';
      byName.set(name, withDigest({ ...task, name, store }));
    }
  }
  for (const edit of applications.flatMap(({ edits }) => edits)) {
    const task = byName.get(edit.task);
    if (task) byName.set(task.name, edited(task, edit));
  }
  const tasks = [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  return { tasks, digest: digestOf(tasks.map((task) => task.digest)) };
}
