import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';

export const BACKUPS = 'backups';
/** Where a backup or a restore works. Only the home's owner uses it, so what an owner finds there is left over. */
export const SCRATCH = 'scratch.tmp';
/** It exists while a restore has replaced some of the home and not all. */
export const RESTORING = 'restoring';
export const EXTENSION = '.sayso.tar.gz';

/** `before-update` and `before-restore` are the automatic ones. */
export function backupPath(folder: string, kind: 'backup' | 'before-update' | 'before-restore'): string {
  return join(folder, `${kind}-${new Date().toISOString().replace(/[:.]/g, '-')}${EXTENSION}`);
}

export const isAutomatic = (name: string): boolean => /^before-(update|restore)-/.test(name);

export const namesInBackups = (home: string): Promise<string[]> => readdir(join(home, BACKUPS)).catch(() => []);

/** The paths of the backups that Sayso took by itself. */
export async function automaticBackups(home: string): Promise<string[]> {
  const names = await namesInBackups(home);
  return names.filter((name) => isAutomatic(name) && name.endsWith(EXTENSION)).map((name) => join(home, BACKUPS, name));
}

/** Runs `work` in an empty scratch folder, which is removed afterwards. */
export async function inScratch<T>(home: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = join(home, SCRATCH);
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true });
  await remove();
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return work(folder).finally(remove);
}
