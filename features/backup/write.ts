import { existsSync } from 'node:fs';
import { mkdir, open, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { DataHooks } from '#agent/index';
import type { Db } from '#db/database';
import { messageOf, type Progress, SaysoError, usageError } from '#protocol/index';
import { type Entry, textEntry, writeArchive } from './archive.ts';
import { type Dump, dumpDatabase, type Page } from './database/dump.ts';
import { END, FORMAT, MANIFEST, type Manifest } from './format.ts';
import { homeFiles } from './home-files.ts';
import { BACKUPS } from './places.ts';

/** Up to this size a file is read in one go, so an editor that saves it meanwhile does no harm. */
const WHOLE_FILE_BYTES = 2 ** 22;
const NO_DATABASE: Dump = {
  outline: { migrations: [], tables: [], sequences: [] },
  bytes: 0,
  pages: (async function* () {})(),
};

export interface Writing {
  home: string;
  dataHooks: DataHooks[];
  path: string;
  /** One of its connections is held until the backup is written. Without it, only the files are saved. */
  db?: Db;
  onProgress?(progress: Progress): void;
  signal?: AbortSignal;
}

async function* fileEntry(home: string, name: string): AsyncGenerator<Entry> {
  const file = await open(join(home, name)).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (!file) return;
  try {
    const { size, mode } = await file.stat();
    const whole = size <= WHOLE_FILE_BYTES ? await file.readFile() : undefined;
    const content = whole ? [whole] : file.createReadStream({ end: size - 1, autoClose: false });
    yield { name: `home/${name}`, size: whole?.length ?? size, mode: 0o600 | (mode & 0o100), content };
  } finally {
    await file.close();
  }
}

export const pageEntry = ({ table, rows }: Page, number: number): Entry =>
  textEntry(`database/${encodeURIComponent(table)}/${number}.json`, rows);

/** The files are read after the database's snapshot is taken, so that every file that a row names exists. */
async function* contents(
  { home, dataHooks, onProgress }: Writing,
  { outline, bytes, pages }: Dump,
): AsyncGenerator<Entry> {
  const manifest: Manifest = { format: FORMAT, createdAt: new Date().toISOString(), ...outline };
  const files = await homeFiles(home, dataHooks);
  const total = Math.max(
    1,
    files.reduce((sum, file) => sum + file.bytes, bytes),
  );
  let shown = -1;
  function report(done: number): void {
    const percent = Math.floor((100 * done) / total);
    if (percent > shown) onProgress?.({ label: 'Backing up', done, total, unit: 'bytes' });
    shown = percent;
  }

  yield textEntry(MANIFEST, JSON.stringify(manifest));
  let number = 0;
  for await (const page of pages) {
    yield pageEntry(page, ++number);
    report(page.done);
  }
  let done = bytes;
  for (const file of files) {
    yield* fileEntry(home, file.name);
    done += file.bytes;
    report(done);
  }
  report(total);
}

export async function* withEnd(entries: AsyncIterable<Entry>): AsyncGenerator<Entry> {
  let count = 0;
  for await (const entry of entries) {
    count++;
    yield entry;
  }
  yield textEntry(END, String(count));
}

export async function syncFolder(path: string): Promise<void> {
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

/** Refuses a path that a backup cannot take, before any work is done. */
export async function prepareDestination({ home, path }: Pick<Writing, 'home' | 'path'>): Promise<void> {
  const folder = dirname(path);
  if (folder === join(home, BACKUPS)) await mkdir(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(folder)) throw usageError(`There is no folder ${folder} to put the backup in.`);
  if (existsSync(path)) throw usageError(`${path} exists already. Choose another name.`);
}

/** The file appears whole or not at all, and only the user can read it. Returns its size. */
export async function writeBackup(writing: Writing): Promise<number> {
  const { db, path, signal } = writing;
  await prepareDestination(writing);
  const partial = join(dirname(path), `.${basename(path)}.tmp`);
  const write = (dump: Dump): Promise<void> => writeArchive(partial, withEnd(contents(writing, dump)), signal);
  try {
    await rm(partial, { force: true });
    await (db ? dumpDatabase(db, write) : write(NO_DATABASE));
    await prepareDestination(writing);
    await rename(partial, path);
    // Some network and removable disks cannot sync a folder.
    await syncFolder(dirname(path)).catch(() => {});
    return (await stat(path)).size;
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    if (error instanceof SaysoError || signal?.aborted) throw error;
    throw new SaysoError('refused', `The backup ${path} could not be written (${messageOf(error)}).`, { cause: error });
  }
}
