import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { DataHooks } from '#agent/index';
import type { BeforeMigration } from '#db/migrate';
import { messageOf, SaysoError } from '#protocol/index';
import { BACKUPS, backupPath, RESTORING } from './places.ts';

/**
 * Backs the home up before a migration. A migration that fails changes nothing, so its backup is deleted: otherwise a
 * service that keeps restarting would fill the disk.
 */
export function guardDatabase(
  home: string,
  onStart: () => void,
  loadDataHooks: () => Promise<DataHooks[]>,
): BeforeMigration {
  if (existsSync(join(home, RESTORING))) {
    throw new SaysoError('database', 'A restore of this home was interrupted. Run `sayso restore` again to finish it.');
  }
  return async (db) => {
    onStart();
    const path = backupPath(join(home, BACKUPS), 'before-update');
    const { writeBackup } = await import('./write.ts');
    await writeBackup({ home, db, path, dataHooks: await loadDataHooks() }).catch((error: unknown) => {
      throw new SaysoError('database', `Sayso updates its database only after backing it up. ${messageOf(error)}`);
    });
    return () => rm(path, { force: true });
  };
}
