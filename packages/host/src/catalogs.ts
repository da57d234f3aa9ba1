import { join } from 'node:path';
import type { Db } from '#db/database';
import type { Embedder } from '#models/embedder';
import type { Task } from '#protocol/task';
import { packagePath } from '#runtime/package-path';
import { allowsTool, loadCatalog } from '#tasks/catalog';
import { importTask } from '#tasks/revisions';
import { createRouter, type Router } from '#tasks/router';
import type { CommandParser } from '#tools/command';
import { compoundCommand } from '#tools/everyday/compound';
import type { Catalog } from '#turn/turn';

export const SHIPPED_TASKS = packagePath('prompts/tasks');

export interface Catalogs {
  /** The tasks as their files are at this moment. `dirs` replaces the shipped tasks and the home's. */
  current(options?: { sessionId?: string; dirs?: string[] }): Catalog & { digest: string };
  /** The task's revision in the database, imported if it is new. */
  revisionOf(task: Task): Promise<number>;
}

const NO_SESSION = '00000000-0000-0000-0000-000000000000';

export function createCatalogs(parts: {
  home: string;
  db: Db;
  embedder: Embedder;
  parsers: CommandParser[];
}): Catalogs {
  const { home, db, embedder, parsers } = parts;
  const routers = new WeakMap<Task[], Promise<Router>>();
  const revisions = new Map<string, { digest: string; revision: number }>();

  function routerFor(tasks: Task[]): Promise<Router> {
    const router = routers.get(tasks) ?? createRouter({ tasks, embedder, cacheDir: join(home, 'cache') });
    routers.set(tasks, router);
    router.catch(() => routers.delete(tasks));
    return router;
  }

  return {
    current({ sessionId = NO_SESSION, dirs = [SHIPPED_TASKS, join(home, 'tasks')] } = {}) {
      const { tasks, digest } = loadCatalog(dirs);
      const direct = tasks.filter(({ executor }) => executor === 'direct');
      const ownerOf = (needed: { tool: string }[]): Task | undefined =>
        direct.find((candidate) => needed.every(({ tool }) => allowsTool(candidate, tool)));
      const parseOne: CommandParser = async (text, context) => {
        for (const parse of direct.length > 0 ? parsers : []) {
          const command = await parse(text, context);
          if (command && ownerOf('calls' in command ? command.calls : [command])) return command;
        }
        return undefined;
      };
      return {
        tasks,
        digest,
        route: async (text) => (await routerFor(tasks)).route(text),
        async understand(text, last) {
          const previous = last && {
            request: last.transcript,
            reply: last.reply,
            calls: last.receipts.map(({ tool, arguments: input }) => ({ tool, arguments: Object(input) })),
          };
          const context = { db, sessionId, previous };
          const command = (await parseOne(text, context)) ?? (await compoundCommand(parseOne)(text, context));
          // Of several requests, the first names the turn's task.
          const task = command && ownerOf('calls' in command ? command.calls.slice(0, 1) : [command]);
          return task && { task, command };
        },
      };
    },
    async revisionOf(task) {
      const known = revisions.get(task.name);
      if (known?.digest === task.digest) return known.revision;
      const revision = await importTask(db, task);
      revisions.set(task.name, { digest: task.digest, revision });
      return revision;
    },
  };
}
