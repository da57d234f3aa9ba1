import { readdir, realpath, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { DataHooks } from '#agent/index';
import { defaultModelsDir } from '#models/files';
import { BACKUPS, EXTENSION, RESTORING, SCRATCH } from './places.ts';

/** The database is saved as rows. The others are made again when they are missing, or belong to this home alone. */
const NOT_SAVED = ['db', 'db.creating', 'cache', 'host-id', 'logs', 'lost+found'];
const OF_BACKUPS = [BACKUPS, SCRATCH, RESTORING];
const OF_A_PROCESS = /^[^/]*\.(lock|sock|log(\.\d+)?)$/;
const HALF_WRITTEN = /(^|\/)\.[^/]*\.tmp$/;

interface HomeFile {
  /** From the home, with slashes. */
  name: string;
  bytes: number;
}

/** Whatever is not known to be dispensable is saved, so that a new feature's files are too. */
export function isSaved(name: string, dataHooks: DataHooks[]): boolean {
  const ofFeatures = dataHooks.flatMap(({ caches = [], workFolders = [], outlastRestore = [] }) => [
    ...caches,
    ...workFolders,
    ...outlastRestore,
  ]);
  if ([...NOT_SAVED, ...OF_BACKUPS, ...ofFeatures].some((skipped) => `${name}/`.startsWith(`${skipped}/`)))
    return false;
  return !OF_A_PROCESS.test(name) && !HALF_WRITTEN.test(name) && !name.endsWith(EXTENSION);
}

/** A link is saved as what it leads to. The models' folder is left out, if it is in the home. */
export async function homeFiles(home: string, dataHooks: DataHooks[]): Promise<HomeFile[]> {
  const models = await realpath(resolve(defaultModelsDir())).catch(() => undefined);
  const files: HomeFile[] = [];
  async function visit(name: string, above: string[]): Promise<void> {
    const path = join(home, name);
    const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT' && error.code !== 'ELOOP') throw error;
    });
    if (found?.isFile()) files.push({ name, bytes: found.size });
    if (!found?.isDirectory()) return;
    const real = await realpath(path);
    if (above.includes(real) || (name !== '' && real === models)) return;
    const inside = (await readdir(path)).sort().map((entry) => join(name, entry));
    for (const entry of inside.filter((one) => isSaved(one, dataHooks))) await visit(entry, [...above, real]);
  }
  await visit('', []);
  return files;
}
