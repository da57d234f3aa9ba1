import type { Db } from '#db/database';
import type { Task } from '#protocol/task';
import { allowsTool, loadCatalog } from '#tasks/catalog';
import { importTask } from '#tasks/revisions';
import type { CommandParser } from '#tools/command';
import { compoundCommand } from '#tools/everyday/compound';
import type { Catalog } from '#turn/turn';
import { type RouteOver, taskFolders } from './routers.ts';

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
  routeOver: RouteOver;
  parsers: CommandParser[];
}): Catalogs {
  const { home, db, routeOver, parsers } = parts;
  const revisions = new Map<string, { digest: string; revision: number }>();

  return {
    current({ sessionId = NO_SESSION, dirs = taskFolders(home) } = {}) {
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
        route: (text) => routeOver(tasks, text),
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
