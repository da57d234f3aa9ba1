import { join } from 'node:path';
import type { Needs } from '#agent/index';
import type { Task } from '#protocol/index';
import { reviewGrants } from './grants.ts';
import { syncMadeTasks } from './made-tasks.ts';
import { createRelevance, FEW_TOOLS, type Relevance } from './relevance.ts';
import { createServers, type Servers } from './servers.ts';

const POLL_MS = 1000;

export interface Mcp extends Servers {
  relevance: Relevance;
  /**
   * Brings the servers and their tasks up to date with the files. A server that was never seen before is given a moment
   * to list its tools, unless code understands the `request` without it.
   */
  ready(request?: string): Promise<void>;
}

/** The MCP servers of a home, with the tasks that are made for them. */
export function createMcp(
  parts: Needs<'home' | 'hostId' | 'db' | 'events' | 'catalogs' | 'embedder' | 'secretVariables' | 'dataHooks'>,
): Mcp {
  const { home, hostId, db, events, catalogs, embedder, secretVariables, dataHooks } = parts;
  const relevance = createRelevance({ embedder, cacheDir: join(home, 'cache', 'tools') });
  let syncedWith: Task[] | undefined;
  let closed = false;

  const servers = createServers({
    home,
    secretVariables,
    async review(identities) {
      if (await reviewGrants(db, { hostId, servers: identities, dataHooks })) events.changed('approvals');
    },
    onChange() {
      syncedWith = undefined;
      syncTasks();
      events.changed('mcp');
    },
  });

  function syncTasks(): void {
    const { servers: all, error } = servers.current();
    if (error || closed) return;
    try {
      const { tasks } = catalogs.current();
      if (tasks === syncedWith) return;
      syncedWith = tasks;
      if (syncMadeTasks({ dir: join(home, 'tasks'), servers: all, tasks })) {
        events.changed('tasks');
        catalogs
          .current()
          .route('')
          .catch(() => {});
      }
    } catch {
      // A task file or folder is broken. Whatever reads the catalog next says so.
    }
    for (const tools of all.map((server) => server.tools() ?? [])) {
      if (tools.length > FEW_TOOLS) relevance.prepare(tools).catch(() => {});
    }
  }

  syncTasks();
  // Spoken turns and routines do not come through `ready`.
  const poll = setInterval(() => servers.current().servers.length > 0 && syncTasks(), POLL_MS).unref();

  return {
    ...servers,
    relevance,
    async ready(request) {
      const chances = servers.current().servers.flatMap(({ connection }) => connection?.firstChance() ?? []);
      // A task's own sentences may call a server's tool, which is then waited for.
      async function understood(): Promise<boolean> {
        const found = request && (await catalogs.current().understand(request));
        return Boolean(found && !found.task.sentences);
      }
      if (chances.length > 0 && !(await understood().catch(() => true))) await Promise.all(chances);
      syncTasks();
      await servers.reviewed();
    },
    close() {
      closed = true;
      clearInterval(poll);
      return servers.close();
    },
  };
}
