import { createWriteStream, existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { sql } from 'kysely';
import type { DataHooks, Tally } from '#agent/index';
import { connectDatabase, type Db } from '#db/database';
import { appliedMigrations, hasTable, withSchemaLock } from '#db/migrate';
import { type Forgetting, forgetAgain, hasUnscrubbed, scrub } from '#features/memory/index';
import { messageOf, refuse, SaysoError } from '#protocol/index';
import type { Page } from './database/dump.ts';
import { loadDatabase } from './database/load.ts';
import { allForgotten, keepForgotten } from './forgotten.ts';
import { homeFiles, isSaved } from './home-files.ts';
import { BACKUPS, backupPath, EXTENSION, inScratch, SCRATCH } from './places.ts';
import { type Reading, readBackup, readManifest, textOf } from './read.ts';
import { setDatabaseUrl } from './secrets.ts';
import { settleRestored } from './settle.ts';
import { markRestoring, swapIn } from './swap.ts';
import { syncFolder, writeBackup } from './write.ts';

/** Longer than the time between two heartbeats of a host on a server. */
const ALIVE_SECONDS = 6;

export interface Restoring extends Reading {
  /** The caller holds the locks that keep a host from starting in it. */
  home: string;
  dataHooks: DataHooks[];
  /** The database to restore into, and the address that the home has stored. A backup's own is never used. */
  databaseUrl?: string;
  storedDatabaseUrl?: string;
}

export interface Restored {
  /** A backup of what was there, and a folder of what no backup could hold. */
  kept: string[];
  /** Tables in the backup that are not Sayso's. */
  skippedTables: string[];
  /** How many times something has been forgotten since the backup was made. None of it is restored. */
  forgottenSince: number;
  tallies: Tally[];
}

/** Yields the database's pages, and puts the home's files in `staged` as they pass. */
async function* unpack(restoring: Restoring, staged: string): AsyncGenerator<Page> {
  const folders = new Set<string>();
  for await (const part of readBackup(restoring, 'Restoring')) {
    if ('table' in part) yield { table: part.table, rows: await textOf(part.entry) };
    if (!('file' in part)) continue;
    const { file, entry } = part;
    if (!isSaved(file, restoring.dataHooks)) {
      for await (const _chunk of entry.content);
      continue;
    }
    const path = join(staged, file);
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await pipeline(entry.content, createWriteStream(path, { mode: 0o600 | (entry.mode & 0o100), flush: true }));
    for (let folder = dirname(path); folder !== staged; folder = dirname(folder)) folders.add(folder);
  }
  for (const folder of folders) await syncFolder(folder);
}

async function refuseIfInUse(db: Db, home: string): Promise<void> {
  if (!(await hasTable(db, 'hosts'))) return;
  const own = existsSync(join(home, 'host-id')) ? readFileSync(join(home, 'host-id'), 'utf8').trim() : '';
  const { rows } = await sql`
    select from hosts where id::text <> ${own} and seen_at > now() - make_interval(secs => ${ALIVE_SECONDS})`.execute(
    db,
  );
  if (rows.length > 0) refuse('Another host is using this Postgres server. Stop every host, then restore again.');
}

/** Backs up what the restore will replace, if there is anything. */
async function keep({ home, dataHooks, signal, onProgress }: Restoring, path: string, db?: Db): Promise<void> {
  const hasData = (db && (await appliedMigrations(db)).length > 0) || (await homeFiles(home, dataHooks)).length > 0;
  if (hasData) await writeBackup({ home, dataHooks, db, path, signal, onProgress });
}

/** False if the embedded database is too damaged to be backed up. */
async function keepEmbedded(restoring: Restoring, path: string): Promise<boolean> {
  const dir = join(restoring.home, 'db');
  if (!existsSync(dir)) return keep(restoring, path).then(() => true);
  try {
    const db = await connectDatabase({ dir });
    await keep(restoring, path, db).finally(() => db.destroy());
    return true;
  } catch {
    restoring.signal?.throwIfAborted();
    await keep(restoring, path);
    return false;
  }
}

/** The home's own record is enough when the embedded database is lost or damaged. */
async function forgottenInEmbedded(home: string): Promise<Forgetting[]> {
  const dir = join(home, 'db');
  const db = existsSync(dir) ? await connectDatabase({ dir }).catch(() => undefined) : undefined;
  return allForgotten(home, db)
    .catch(() => allForgotten(home))
    .finally(() => db?.destroy().catch(() => {}));
}

/** Replaces the home's files and its database with a backup that has been checked. Until everything has been loaded and kept, nothing is changed. */
export async function restoreBackup(restoring: Restoring): Promise<Restored> {
  const { home, dataHooks, databaseUrl: url, signal } = restoring;
  // The host that has just stopped may have rewritten the file since it was checked.
  const manifest = await readManifest(restoring.path);
  const staged = join(home, SCRATCH);
  const keptPath = backupPath(join(home, BACKUPS), 'before-restore');
  const aside = keptPath.slice(0, -EXTENSION.length);
  const unsaved = dataHooks
    .flatMap(({ workFolders = [] }) => workFolders)
    .filter((name) => existsSync(join(home, name)) && readdirSync(join(home, name)).length > 0);

  async function load(tx: Db, forgettings: Forgetting[]): Promise<Omit<Restored, 'kept'>> {
    const skippedTables = await loadDatabase(tx, { outline: manifest, pages: unpack(restoring, staged) });
    setDatabaseUrl(staged, restoring.storedDatabaseUrl);
    const forgottenSince = await forgetAgain(tx, forgettings, dataHooks);
    await keepForgotten(staged, tx);
    return { skippedTables, forgottenSince, tallies: await settleRestored(tx, dataHooks, new Date(), home) };
  }

  async function intoServer(connection: Db): ReturnType<typeof load> {
    await refuseIfInUse(connection, home);
    await keep(restoring, keptPath, connection);
    return connection.transaction().execute(async (tx) => {
      await refuseIfInUse(tx, home);
      for (const { beforeRestore } of dataHooks) await beforeRestore?.(tx, home);
      const loaded = await load(tx, await allForgotten(home, tx));
      signal?.throwIfAborted();
      await markRestoring(home);
      return loaded;
    });
  }

  /** What was loaded and then erased must not reach the home's files. On a server the next host sees to that. */
  async function intoEmbedded(db: Db): ReturnType<typeof load> {
    const forgettings = await forgottenInEmbedded(home);
    const loaded = await db.transaction().execute((tx) => load(tx, forgettings));
    if (await hasUnscrubbed(db)) await scrub(db, { signal });
    return loaded;
  }

  async function prepare(): ReturnType<typeof load> {
    const db = await connectDatabase(url ? { url } : { dir: join(staged, 'db') });
    const loading = url ? withSchemaLock(db, intoServer) : intoEmbedded(db);
    const loaded = await loading.finally(() => db.destroy());
    if (url) return loaded;
    await rm(join(staged, 'db.lock'));
    if (!(await keepEmbedded(restoring, keptPath))) unsaved.push('db');
    signal?.throwIfAborted();
    await markRestoring(home);
    return loaded;
  }

  return inScratch(home, async () => {
    const loaded = await prepare().catch((error: unknown) => {
      if (error instanceof SaysoError || signal?.aborted) throw error;
      throw new SaysoError('database', `The backup could not be restored (${messageOf(error)}).`, { cause: error });
    });
    await swapIn(restoring, { staged, unsaved, aside });
    return { ...loaded, kept: [keptPath, aside].filter((path) => existsSync(path)) };
  });
}
