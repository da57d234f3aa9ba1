import { realpath, rename, rm, stat, utimes } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { sql } from 'kysely';
import type { DataHooks } from '#agent/index';
import { connectDatabase, type Db } from '#db/database';
import { BOOKKEEPING_TABLES, FORGETTINGS_TABLE, type Forgetting, forgetAgain } from '#features/memory/index';
import { type Entry, textEntry, writeArchive } from './archive.ts';
import { readTables } from './database/catalogue.ts';
import { type Dump, dumpDatabase, type Page } from './database/dump.ts';
import { loadDatabase } from './database/load.ts';
import { MANIFEST, type Manifest } from './format.ts';
import { inScratch } from './places.ts';
import { checkBackup, type Reading, readBackup, textOf } from './read.ts';
import { pageEntry, syncFolder, withEnd } from './write.ts';

interface Rewriting extends Reading {
  dataHooks: DataHooks[];
  forgettings: Forgetting[];
}

/** For each table, its number of rows and a sum that changes when one of them is written. */
type Census = Map<string, { count: number; versions: string }>;

async function takeCensus(db: Db): Promise<Census> {
  const census: Census = new Map();
  for (const { name } of await readTables(db)) {
    const { rows } = await sql<{ count: number; versions: string }>`
      select count(*), sum(xmin::text::bigint)::text as versions from ${sql.id(name)}`.execute(db);
    for (const row of rows) census.set(name, row);
  }
  return census;
}

async function* pagesIn(reading: Reading): AsyncGenerator<Page> {
  for await (const part of readBackup(reading, 'Reading the backup')) {
    if ('table' in part) yield { table: part.table, rows: await textOf(part.entry) };
    if ('file' in part) for await (const _chunk of part.entry.content);
  }
}

/** The acts of forgetting that the backup has no record of, because they came after it was made. */
async function notYetIn(reading: Reading, forgettings: Forgetting[]): Promise<Forgetting[]> {
  let recorded = '';
  for await (const { table, rows } of pagesIn(reading)) if (table === FORGETTINGS_TABLE) recorded += rows;
  return forgettings.filter(({ id }) => !recorded.includes(id));
}

/** Checks a backup, and loads it as a restore would. */
async function load(db: Db, reading: Reading): Promise<Manifest> {
  const outline = await checkBackup(reading);
  await db.transaction().execute((tx) => loadDatabase(tx, { outline, pages: pagesIn(reading) }));
  return outline;
}

/** A page of the migrated table, with the columns that the backup's own version has. */
function asOriginal({ table, rows }: Page, dump: Dump, manifest: Manifest): Page {
  const [now = [], then = []] = [dump.outline, manifest].map(
    ({ tables }) => tables.find(({ name }) => name === table)?.columns,
  );
  const places = then.map((column) => now.indexOf(column));
  if (places.includes(-1)) throw new Error(`the table ${table} has lost a column since`);
  return { table, rows: JSON.stringify((JSON.parse(rows) as unknown[][]).map((row) => places.map((at) => row[at]))) };
}

/** The original's entries, with the tables of the dump in place of its own. */
async function* replacing(reading: Reading, manifest: Manifest, dump: Dump): AsyncGenerator<Entry> {
  const replaced = dump.outline.tables.map(({ name }) => name);
  const moved = dump.outline.sequences.filter(({ name }) => replaced.some((table) => name.startsWith(`${table}_`)));
  const sequences = [...new Map([...manifest.sequences, ...moved].map((one) => [one.name, one])).values()];
  yield textEntry(MANIFEST, JSON.stringify({ ...manifest, sequences }));
  let number = 0;
  for await (const page of dump.pages) yield pageEntry(asOriginal(page, dump, manifest), ++number);
  for await (const part of readBackup(reading, 'Reading the backup')) {
    if ('file' in part) yield part.entry;
    if (!('table' in part)) continue;
    const rows = await textOf(part.entry);
    if (!replaced.includes(part.table)) yield pageEntry({ table: part.table, rows }, ++number);
  }
}

async function rewriteWith(db: Db, { dataHooks, forgettings, ...reading }: Rewriting, partial: string): Promise<void> {
  const { path, signal } = reading;
  const manifest = await load(db, reading);
  const before = await takeCensus(db);
  await db.transaction().execute((tx) => forgetAgain(tx, forgettings, dataHooks));
  const after = await takeCensus(db);
  const names = manifest.tables.map(({ name }) => name);
  const changed = names.filter((name) => JSON.stringify(before.get(name)) !== JSON.stringify(after.get(name)));
  if (changed.every((name) => BOOKKEEPING_TABLES.includes(name))) return;

  await rm(partial, { force: true });
  await dumpDatabase(db, (dump) => writeArchive(partial, withEnd(replacing(reading, manifest, dump)), signal), changed);
  await load(db, { path: partial, signal });
  const loaded = await takeCensus(db);
  const short = names.find(
    (name) => !BOOKKEEPING_TABLES.includes(name) && loaded.get(name)?.count !== after.get(name)?.count,
  );
  if (short) throw new Error(`the new file has the wrong number of rows in ${short}`);
  // Retention goes by this time. It fails here if retention has deleted the backup meanwhile.
  const { atime, mtime } = await stat(path);
  await utimes(partial, atime, mtime);
  await rename(partial, path);
  await syncFolder(dirname(path)).catch(() => {});
}

/**
 * Erases what was forgotten from a backup, in a database of its own in the home. The new file has the format, the version
 * and the date of the original, and replaces it only once it has been loaded whole. Tables that lose nothing are copied.
 */
export async function rewriteBackup(rewriting: Rewriting & { home: string }): Promise<void> {
  const { home, dataHooks, signal } = rewriting;
  const forgettings = await notYetIn(rewriting, rewriting.forgettings);
  if (forgettings.length === 0) return;
  const path = await realpath(rewriting.path);
  const partial = join(dirname(path), `.${basename(path)}.tmp`);
  await inScratch(home, async (scratch) => {
    const db = await connectDatabase({ dir: join(scratch, 'db') });
    await rewriteWith(db, { path, signal, dataHooks, forgettings }, partial).finally(() => db.destroy());
  }).finally(() => rm(partial, { recursive: true, force: true }));
}
