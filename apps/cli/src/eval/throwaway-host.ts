import { cpSync, existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { createEvents, type Events } from '#agent/events';
import { openDatabase } from '#db/database';
import { createHost, type Host, type HostOptions } from '#host/host';
import type { EffectiveSettings } from '#protocol/index';
import { removeAtExit } from '#runtime/remove-at-exit';
import { installation } from '#server/installation';
import { FEATURES } from '../features.ts';

/** These tables describe the installation, so they are kept between scenarios. */
const KEPT_TABLES = ['kysely_migration', 'kysely_migration_lock', 'task_revisions', 'usage'];

interface ThrowawayOptions extends Pick<HostOptions, 'modelsDir' | 'prefixDir' | 'tools'> {
  settings: EffectiveSettings;
  /** The home to copy tasks and instructions from. With `mcp`, its MCP servers are copied too. */
  like?: { home: string; mcp?: boolean };
  events?: Events;
}

/** Waits for the work that the features put off until after a turn. */
export async function flush({ memory, timers }: Host): Promise<void> {
  await Promise.all([memory.learn(), timers.refresh()]);
}

async function reset(host: Host): Promise<void> {
  const { db, features } = host;
  await flush(host);
  await db.transaction().execute(async (tx) => {
    // With foreign keys and triggers off, the tables empty in any order.
    await sql`set local session_replication_role = replica`.execute(tx);
    const { rows } = await sql<{ name: string }>`
      select tablename as name from pg_tables where schemaname = 'public'`.execute(tx);
    for (const { name } of rows) if (!KEPT_TABLES.includes(name)) await sql`delete from ${sql.table(name)}`.execute(tx);
  });
  for (const { refresh } of features) refresh?.();
  await flush(host);
}

function copyFromHome(home: string, like: NonNullable<ThrowawayOptions['like']>): void {
  for (const name of ['tasks', 'instructions', ...(like.mcp ? ['mcp.json', 'mcp'] : [])]) {
    const [source, target] = [join(like.home, name), join(home, name)];
    if (!existsSync(source)) continue;
    // Logins are shared, because refreshing a copied one could end the user's own.
    if (name === 'mcp') symlinkSync(source, target);
    else cpSync(source, target, { recursive: true, dereference: true });
  }
}

/** A whole host in this process, with a temporary home and an embedded database of its own. */
export async function openThrowawayHost(options: ThrowawayOptions) {
  const { modelsDir, prefixDir, tools, like, events = createEvents() } = options;
  // Without these, nothing can reach the user's own database or server.
  const settings: EffectiveSettings = { ...options.settings, databaseUrl: undefined, token: undefined };
  for (const { evalSettings } of FEATURES) Object.assign(settings, evalSettings?.(settings));
  const home = mkdtempSync(join(tmpdir(), 'sayso-eval-'));
  const callOff = removeAtExit(home);

  if (like) copyFromHome(home, like);
  const database = openDatabase({ dir: join(home, 'db') });
  const host = await createHost({ installation, home, modelsDir, prefixDir, settings, database, events, tools });
  return {
    host,
    settings,
    /** Erases all that earlier requests stored, which is much quicker than starting a new database. */
    reset: () => reset(host),
    /** Removes the home too. */
    async close() {
      host.turns.cancelAll();
      await host.close();
      rmSync(home, { recursive: true, force: true });
      callOff();
    },
  };
}

export type ThrowawayHost = Awaited<ReturnType<typeof openThrowawayHost>>;
