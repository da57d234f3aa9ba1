import { constants } from 'node:fs';
import { copyFile, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Db } from '#db/database';

const LOG = 'pg_wal';
const TRIES_WHILE_IN_USE = 3;

interface Copying {
  from: string;
  to: string;
  signal?: AbortSignal;
}

/** Postgres may drop a file at any moment, and its log then says so. */
function unlessGone(error: NodeJS.ErrnoException): never[] {
  if (error.code === 'ENOENT') return [];
  throw error;
}

async function copyFolder({ from, to, signal }: Copying, wanted: (name: string) => boolean): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 });
  const entries = await readdir(from, { withFileTypes: true }).catch(unlessGone);
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    signal?.throwIfAborted();
    const inner = { from: join(from, entry.name), to: join(to, entry.name), signal };
    if (!wanted(entry.name)) continue;
    if (entry.isDirectory()) await copyFolder(inner, () => true);
    else if (entry.isFile()) await copyFile(inner.from, inner.to, constants.COPYFILE_FICLONE).catch(unlessGone);
  }
}

async function lastCheckpoint(db: Db) {
  const { rows } = await sql<{ place: string; segment: string }>`
    select checkpoint_lsn::text as place, redo_wal_file as segment from pg_control_checkpoint()`.execute(db);
  return rows[0] as { place: string; segment: string };
}

/** False if a checkpoint came in between, which may have dropped log that the copy needs. */
async function tryCopy(db: Db, copying: Copying): Promise<boolean> {
  const { from, to, signal } = copying;
  await rm(to, { recursive: true, force: true });
  await sql`checkpoint`.execute(db);
  const { place, segment } = await lastCheckpoint(db);
  await copyFolder(copying, (name) => name !== LOG);
  const { rows } = await sql<{ name: string }>`select pg_walfile_name(pg_current_wal_insert_lsn()) as name`.execute(db);
  const newest = rows[0]?.name ?? segment;
  const isNeeded = (name: string): boolean => !/^[0-9A-F]{24}$/.test(name) || (name >= segment && name <= newest);
  await copyFolder({ from: join(from, LOG), to: join(to, LOG), signal }, isNeeded);
  return (await lastCheckpoint(db)).place === place;
}

/**
 * Copies the embedded database's folder while others go on using its one connection. The files are copied after a
 * checkpoint and the log after the files, so the copy is what a power cut could have left: opening it replays the log
 * up to one moment. Only a database that is too busy for that is held still while it is copied.
 */
export async function copyWhileOpen(db: Db, copying: Copying): Promise<void> {
  for (let tries = 0; tries < TRIES_WHILE_IN_USE; tries++) if (await tryCopy(db, copying)) return;
  await db.connection().execute((connection) => tryCopy(connection, copying));
}
