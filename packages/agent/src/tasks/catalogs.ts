import type { Db } from '#db/database';
import { usualLanguage } from '#language/detect';
import { type AskingDevice, type EffectiveSettings, refuse, type Task, usageError } from '#protocol/index';
import { log } from '#runtime/log';
import { mayUse } from '../devices/access.ts';
import { confined } from '../devices/catalog.ts';
import type { Events } from '../events.ts';
import type { Feature } from '../feature.ts';
import { taskNamed } from '../loop/select.ts';
import type { Catalog } from '../loop/turn.ts';
import { sentencesOf } from '../sentences/of-tasks.ts';
import { faultInArguments } from '../sentences/task-arguments.ts';
import { understanding } from '../sentences/understand.ts';
import type { Toolbox } from '../tools/toolbox.ts';
import { type Application, type TaskEdit, uneditedDigest, withApplications } from './applications.ts';
import { allowsTool, type Loaded, loadCatalog, loadUsableTasks, type Catalog as Tasks } from './catalog.ts';
import { digestOf } from './digest.ts';
import { importTasks, taskAt } from './revisions.ts';
import { type Routing, SHIPPED_TASKS, taskFolders } from './routing.ts';

export const NO_SESSION = '00000000-0000-0000-0000-000000000000';

export function createCatalogs(parts: {
  home: string;
  db: Db;
  events: Events;
  routeOver: Routing['over'];
  features: readonly Feature[];
  toolbox: Toolbox;
}) {
  const { home, db, events, routeOver, features, toolbox } = parts;
  const revisions = new Map<string, { digest: string; revision: number }>();
  let applications: Application[] = [];
  let joined: { files: Tasks; applications: Application[]; all: Tasks } | undefined;
  let awake: { all: Tasks; dormant: string; catalog: Tasks } | undefined;
  let announced = '[]';

  const inputOf = (tool: string) => toolbox.all().find(({ name }) => name === tool)?.input;

  function fromFiles(): Loaded {
    const loaded = loadUsableTasks(taskFolders(home), (task) => faultInArguments(task, inputOf));
    const now = JSON.stringify(loaded.setAside);
    if (now === announced) return loaded;
    announced = now;
    const files = loaded.setAside.length;
    if (files > 0) log.warn('task files are set aside; `sayso tasks` says why', { files });
    events.changed('tasks');
    return loaded;
  }

  /** The same object while no task changes, because a router is made for each. */
  function allTasks(): Tasks {
    const files = fromFiles().catalog;
    if (joined?.files !== files || joined.applications !== applications) {
      const all = withApplications(files, applications);
      joined = { files, applications, all: joined?.all.digest === all.digest ? joined.all : all };
    }
    return joined.all;
  }

  /** Without the tasks of services that are not connected. It too is the same object while nothing changes. */
  function awakeTasks(all: Tasks): Tasks {
    const names = features.flatMap(({ dormantTasks }) => dormantTasks?.() ?? []);
    if (names.length === 0) return all;
    const dormant = names.join();
    if (awake?.all !== all || awake.dormant !== dormant) {
      // A task of the user's, or one that was made for an MCP server, may have the same name.
      const shipped = loadCatalog(SHIPPED_TASKS).tasks.filter(({ name }) => names.includes(name));
      const tasks = all.tasks.filter((task) => !shipped.some(({ digest }) => digest === uneditedDigest(task)));
      awake = { all, dormant, catalog: { tasks, digest: digestOf(tasks.map((task) => task.digest)) } };
    }
    return awake.catalog;
  }

  /** The same for many tasks, in one statement. */
  async function revisionsOf(tasks: Task[]): Promise<number[]> {
    const known = tasks.map(({ name, digest }) =>
      revisions.get(name)?.digest === digest ? revisions.get(name)?.revision : undefined,
    );
    const unknown = tasks.filter((_, index) => known[index] === undefined);
    const imported = await importTasks(db, unknown);
    for (const { name, digest } of unknown) revisions.set(name, { digest, revision: imported.get(name) as number });
    return tasks.map(({ name }, index) => known[index] ?? (imported.get(name) as number));
  }

  /** The task's revision in the database, imported if it is new. */
  const revisionOf = async (task: Task): Promise<number> => (await revisionsOf([task]))[0] as number;

  /** The digest of each edited task. It refuses an edit whose task has changed since the revision that it names. */
  async function see(edits: TaskEdit[], { anyRevision }: { anyRevision: boolean }): Promise<Record<string, string>> {
    const seen: Record<string, string> = {};
    for (const { task: name, revision } of edits) {
      const task = allTasks().tasks.find((candidate) => candidate.name === name);
      if (!task) refuse(`store.json extends the task "${name}", which does not exist.`);
      const now = await revisionOf(task);
      const then = anyRevision ? task : await taskAt(db, { name, revision });
      seen[name] = uneditedDigest(task);
      if (!then || uneditedDigest(then) !== seen[name]) {
        const stale = `store.json extends revision ${revision} of the task "${name}", which is at revision ${now}.`;
        refuse(`${stale} Check that the edit still fits, and name that one.`);
      }
    }
    return seen;
  }

  return {
    revisionOf,
    revisionsOf,
    /** The files that cannot be used at this moment. The catalog does without them. */
    setAside: () => fromFiles().setAside,
    /** The task that a user named. If its file is set aside, the error says why. */
    named(name: string): Task {
      const all = allTasks();
      const broken = fromFiles().setAside.find(({ task }) => task === name.toLowerCase());
      if (broken && !all.tasks.some((task) => task.name === broken.task)) throw usageError(broken.problem);
      return taskNamed(all, name);
    },
    /** The tasks that Stores bring, and their edits of others. */
    applications: {
      see,
      /** Replaces them all. */
      join(next: Application[]) {
        applications = next;
      },
    },
    /** The tasks of the files as they are at this moment, and of the live Stores. `dirs` replaces them all. */
    current(
      place: { sessionId?: string; conversationId?: string; device?: AskingDevice; dirs?: string[] } = {},
      settings?: Pick<EffectiveSettings, 'language' | 'timeZone'>,
    ): Catalog & { digest: string } {
      const { sessionId = NO_SESSION, conversationId, device, dirs } = place;
      const whole = dirs ? loadCatalog(dirs) : allTasks();
      const { tasks, digest } = dirs ? whole : awakeTasks(whole);
      const direct = whole.tasks.filter(({ executor }) => executor === 'direct');
      const ownerOf = (needed: { tool: string }[]): Task | undefined =>
        direct.find((candidate) => needed.every(({ tool }) => allowsTool(candidate, tool)));
      const all = [...features.flatMap(({ commands = [] }) => commands), ...direct.flatMap(sentencesOf)];
      const understand = understanding(direct.length > 0 ? all : [], {
        allows: (command) => ownerOf('calls' in command ? command.calls : [command]) !== undefined,
        rulesOf: toolbox.rulesOf,
      });
      const catalog: Catalog & { digest: string } = {
        tasks,
        digest,
        route: (text) => routeOver(tasks, text),
        async understand(text, last) {
          const previous = last && {
            request: last.transcript,
            reply: last.reply,
            calls: last.receipts.map(({ tool, arguments: input }) => ({ tool, arguments: Object(input) })),
            data: last.receipts.at(-1)?.data,
            pending: last.pending,
          };
          const language = usualLanguage(last?.language, settings?.language);
          const moment = { now: new Date(), timeZone: settings?.timeZone ?? 'UTC' };
          const command = await understand(text, {
            db,
            sessionId,
            conversationId,
            device,
            previous,
            language,
            ...moment,
          });
          // Of several requests, the first names the turn's task.
          const author = direct.find(({ name }) => name === command?.task);
          const task = command && (author ?? ownerOf('calls' in command ? command.calls.slice(0, 1) : [command]));
          return task && { task, command };
        },
      };
      return device?.talkOnly ? confined(catalog, (tool) => mayUse(device, toolbox.accessOf(tool))) : catalog;
    },
  };
}

export type Catalogs = ReturnType<typeof createCatalogs>;
