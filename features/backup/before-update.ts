import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { BeforeMigration } from '#db/migrate';
import { messageOf, SaysoError } from '#protocol/errors';
import { BACKUPS, backupPath } from './places.ts';

/** No backup, no migration. One that fails changes nothing, so its backup goes: a service would try until the disk is full. */
export const backUpBeforeUpdate =
  (home: string, onStart: () => void): BeforeMigration =>
  async (db) => {
    onStart();
    const path = backupPath(join(home, BACKUPS), 'before-update');
    const { writeBackup } = await import('./write.ts');
    await writeBackup({ home, db, path }).catch((error: unknown) => {
      throw new SaysoError('database', `Sayso updates its database only after backing it up. ${messageOf(error)}`);
    });
    return () => rm(path, { force: true });
  };
