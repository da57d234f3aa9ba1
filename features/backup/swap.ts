import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { DataHooks } from '#agent/index';
import { fileOf } from '#host/settings/stored';
import { homeFiles } from './home-files.ts';
import { RESTORING } from './places.ts';
import { syncFolder } from './write.ts';

/** They describe the data that is being replaced. */
const STALE = ['cache', 'host-id'];

/** From now until `swapIn` ends, no host starts in this home. */
export async function markRestoring(home: string): Promise<void> {
  await writeFile(join(home, RESTORING), '', { mode: 0o600, flush: true });
  await syncFolder(home);
}

/**
 * Puts what is in `staged` in the place of the home's own, which a backup holds by now. What no backup could hold,
 * `unsaved`, is moved to the folder `aside`.
 */
export async function swapIn(
  { home, dataHooks }: { home: string; dataHooks: DataHooks[] },
  { staged, unsaved, aside }: { staged: string; unsaved: string[]; aside: string },
): Promise<void> {
  for (const name of unsaved) {
    await mkdir(aside, { recursive: true, mode: 0o700 });
    await rename(join(home, name), join(aside, name));
  }
  const arriving = await readdir(staged);
  const saved = (await homeFiles(home, dataHooks)).map(({ name }) => name);
  const replaced = [...STALE, ...dataHooks.flatMap(({ caches = [] }) => caches), ...saved, ...arriving];
  const leaving = new Set(replaced.map((name) => name.split('/')[0] as string));
  // It names the database, so it is replaced in one step.
  leaving.delete(basename(fileOf(home, true)));
  if (arriving.includes('db')) leaving.add('db.creating');
  for (const name of leaving) await rm(join(home, name), { recursive: true, force: true });
  for (const name of arriving) await rename(join(staged, name), join(home, name));
  if (existsSync(aside)) for (const folder of [aside, dirname(aside)]) await syncFolder(folder);
  await syncFolder(home);
  await rm(join(home, RESTORING));
}
