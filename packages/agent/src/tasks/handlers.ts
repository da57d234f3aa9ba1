import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import {
  type Handlers,
  refuse,
  type SetAside,
  type Task,
  type TaskHeader,
  type TaskSummary,
  usageError,
} from '#protocol/index';
import { taskHeaderSchema } from '#protocol/task';
import { createQueue } from '#runtime/promises';
import { sha256 } from '#runtime/sha256';
import { writePrivateFile } from '#runtime/write-file';
import type { Needs } from '../services.ts';
import type { JoinedTask } from './applications.ts';
import { parseTaskFile } from './catalog.ts';
import { listMarkdown } from './listing.ts';
import { SHIPPED_TASKS } from './routing.ts';
import { warnOfUnknownTools } from './unknown-tools.ts';

export type TaskMethods = 'task.list' | 'task.problems' | 'task.read' | 'task.save' | 'task.remove';

const MAX_EDITED_BYTES = 1e6;

const filesIn = (...dirs: string[]): Map<string, string> =>
  new Map(dirs.flatMap((dir) => listMarkdown(dir).files).map(({ name, path }) => [name, path]));

/** A file that is set aside has no row, so its revision is made from its bytes, and is negative to differ from any row's. */
function readSetAside({ path, problem }: SetAside) {
  try {
    if (statSync(path).size > MAX_EDITED_BYTES) throw new RangeError();
    const bytes = readFileSync(path);
    const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
    return { text, revision: -1 - Number.parseInt(sha256(bytes).slice(0, 12), 16) };
  } catch {
    throw usageError(problem);
  }
}

const headerOf = (task: Task) =>
  Object.fromEntries(Object.entries(task).filter(([field]) => field in taskHeaderSchema.shape)) as TaskHeader;

/** A Store's task has no file here. */
const asFile = (task: Task): string => `---\n${stringify(headerOf(task))}---\n${task.prompt}\n`;

/** Listing and editing tasks. An edit names the revision that it replaces, so that it never overwrites another. */
export function taskHandlers(
  { home, catalogs, events, toolbox }: Needs<'home' | 'catalogs' | 'events' | 'toolbox'>,
  ready: () => Promise<unknown>,
): Handlers<TaskMethods> {
  const ownDir = join(home, 'tasks');
  const editing = createQueue();
  const setAsideAs = (name: string): SetAside | undefined => catalogs.setAside().findLast(({ task }) => task === name);

  async function revisionNow(name: string): Promise<number | null> {
    const broken = setAsideAs(name);
    if (broken) return readSetAside(broken).revision;
    const task: JoinedTask | undefined = catalogs.current().tasks.find((candidate) => candidate.name === name);
    if (task?.store) refuse(`The task "${name}" belongs to the Store ${task.store}. Change it there.`);
    return task ? catalogs.revisionOf(task) : null;
  }

  async function savedAs(task: Task): Promise<{ revision: number; warning?: string }> {
    const tools = toolbox.all().map(({ name }) => name);
    return { revision: await catalogs.revisionOf(task), warning: warnOfUnknownTools(task, tools) };
  }

  function edit<T>(name: string, replaces: number | null, change: (ownFile?: string) => Promise<T>): Promise<T> {
    return editing(async () => {
      if ((await revisionNow(name)) !== replaces) {
        const problem = replaces === null ? 'already exists' : 'changed after you opened it';
        refuse(`The task "${name}" ${problem}. Open it, and edit that.`);
      }
      return change(filesIn(ownDir).get(name)).finally(() => events.changed('tasks'));
    });
  }

  return {
    async 'task.list'() {
      await ready();
      const [own, shipped] = [filesIn(ownDir), filesIn(...SHIPPED_TASKS)];
      const setAside = catalogs.setAside();
      for (const { task } of setAside) own.delete(task ?? '');
      const sourceOf = ({ name, store }: JoinedTask) =>
        store ? 'store' : !own.has(name) ? 'shipped' : shipped.has(name) ? 'edited' : 'own';
      const all = catalogs.current().tasks;
      const revisions = await catalogs.revisionsOf(all);
      const tasks = all.map(
        (task, index): TaskSummary => ({
          ...headerOf(task),
          name: task.name,
          revision: revisions[index] as number,
          source: sourceOf(task),
        }),
      );
      return { tasks, setAside, tools: toolbox.all().map(({ name, description }) => ({ name, description })) };
    },
    'task.problems': async () => ({ setAside: catalogs.setAside() }),
    async 'task.read'({ name }) {
      await ready();
      const broken = setAsideAs(name.normalize().toLowerCase());
      if (broken) return readSetAside(broken);
      const task: JoinedTask = catalogs.named(name);
      const file = filesIn(...SHIPPED_TASKS, ownDir).get(task.name);
      const text = task.store || !file ? asFile(task) : new TextDecoder().decode(readFileSync(file));
      return { text, ...(await savedAs(task)) };
    },
    async 'task.save'({ name: given, text, replaces }) {
      const name = given.normalize().toLowerCase();
      parseTaskFile({ file: `${name}.md`, text });
      return edit(name, replaces, async (ownFile) => {
        const file = ownFile ?? join(ownDir, `${name}.md`);
        const before = ownFile === undefined ? undefined : readFileSync(ownFile);
        writePrivateFile(file, text);
        // Only the catalog can tell whether the instructions that it links are there.
        const broken = setAsideAs(name);
        if (!broken) return savedAs(catalogs.named(name));
        if (before) writePrivateFile(file, before);
        else rmSync(file);
        throw usageError(broken.problem);
      });
    },
    'task.remove': ({ name, replaces }) =>
      edit(name, replaces, async (ownFile) => {
        if (!ownFile) refuse(`The task "${name}" ships with Sayso. Edit it instead.`);
        rmSync(ownFile);
        return {};
      }),
  };
}
