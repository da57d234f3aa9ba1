import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { SaysoError } from '#protocol/errors';
import type { Handlers } from '#protocol/methods';
import { taskHeaderSchema } from '#protocol/task';
import { createQueue } from '#runtime/promises';
import { writePrivateFile } from '#runtime/write-file';
import type { JoinedTask } from '#tasks/applications';
import { parseTaskFile } from '#tasks/catalog';
import { taskNamed } from '#turn/select';
import type { Parts } from './parts.ts';
import { SHIPPED_TASKS } from './routers.ts';

function filesIn(dir: string): Map<string, string> {
  const files = existsSync(dir) ? readdirSync(dir) : [];
  return new Map(files.map((file) => [file.normalize().toLowerCase().replace(/\.md$/, ''), join(dir, file)]));
}

/** A Store's task has no file here. */
function asFile(task: JoinedTask): string {
  const header = Object.entries(task).filter(([field]) => field in taskHeaderSchema.shape);
  return `---\n${stringify(Object.fromEntries(header))}---\n${task.prompt}\n`;
}

/** Listing and editing tasks. An edit names the revision that it replaces, so that it never overwrites another. */
export function taskHandlers(parts: Parts): Handlers<'task.list' | 'task.read' | 'task.save' | 'task.remove'> {
  const { home, catalogs, events, toolbox } = parts;
  const ownDir = join(home, 'tasks');
  const editing = createQueue();

  async function revisionNow(name: string): Promise<number | null> {
    const task: JoinedTask | undefined = catalogs.current().tasks.find((candidate) => candidate.name === name);
    if (task?.store)
      throw new SaysoError('refused', `The task "${name}" belongs to the Store ${task.store}. Change it there.`);
    return task ? catalogs.revisionOf(task) : null;
  }

  function edit<T>(name: string, replaces: number | null, change: (ownFile?: string) => Promise<T>): Promise<T> {
    return editing(async () => {
      if ((await revisionNow(name)) !== replaces) {
        const problem = replaces === null ? 'already exists' : 'changed after you opened it';
        throw new SaysoError('refused', `The task "${name}" ${problem}. Open it, and edit that.`);
      }
      return change(filesIn(ownDir).get(name)).finally(() => events.emit({ type: 'changed', what: 'tasks' }));
    });
  }

  return {
    async 'task.list'() {
      await parts.mcp.ready();
      const [own, shipped] = [filesIn(ownDir), filesIn(SHIPPED_TASKS)];
      const sourceOf = ({ name, store }: JoinedTask) =>
        store ? 'store' : !own.has(name) ? 'shipped' : shipped.has(name) ? 'edited' : 'own';
      const all = catalogs.current().tasks;
      const revisions = await catalogs.revisionsOf(all);
      const tasks = all.map((task: JoinedTask, index) => {
        const {
          prompt: _prompt,
          instructionTexts: _texts,
          digest: _digest,
          unedited: _unedited,
          store: _store,
          ...header
        } = task;
        return { ...header, revision: revisions[index] as number, source: sourceOf(task) } as const;
      });
      return {
        tasks,
        tools: toolbox.all().map(({ name, description }) => ({ name, description })),
      };
    },
    async 'task.read'({ name }) {
      await parts.mcp.ready();
      const task: JoinedTask = taskNamed(catalogs.current(), name);
      const file = filesIn(ownDir).get(task.name) ?? join(SHIPPED_TASKS, `${task.name}.md`);
      const text = task.store ? asFile(task) : new TextDecoder().decode(readFileSync(file));
      return { text, revision: await catalogs.revisionOf(task) };
    },
    async 'task.save'({ name: given, text, replaces }) {
      const name = given.normalize().toLowerCase();
      parseTaskFile({ file: `${name}.md`, text });
      return edit(name, replaces, async (ownFile) => {
        const file = ownFile ?? join(ownDir, `${name}.md`);
        const before = ownFile && readFileSync(ownFile, 'utf8');
        writePrivateFile(file, text);
        try {
          return { revision: await catalogs.revisionOf(taskNamed(catalogs.current(), name)) };
        } catch (error) {
          // A file that breaks the catalog, as with a link to no instruction, would stop every turn.
          if (before === undefined) rmSync(file);
          else writePrivateFile(file, before);
          throw error;
        }
      });
    },
    'task.remove': ({ name, replaces }) =>
      edit(name, replaces, async (ownFile) => {
        if (!ownFile) throw new SaysoError('refused', `The task "${name}" ships with Sayso. Edit it instead.`);
        rmSync(ownFile);
        return {};
      }),
  };
}
