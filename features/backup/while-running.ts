import { join } from 'node:path';
import type { Needs } from '#agent/index';
import { connectDatabase, type Db, folderOf } from '#db/database';
import { messageOf, type Result, refuse } from '#protocol/index';
import { copyWhileOpen } from './database/live-copy.ts';
import { inScratch } from './places.ts';
import { prepareDestination, type Writing, writeBackup } from './write.ts';

/** Reads a copy of the embedded database on a thread of its own, so that the conversation keeps the one connection. */
function fromCopy(db: Db, from: string, writing: Writing): Promise<number> {
  const { home, signal } = writing;
  return inScratch(home, async (scratch) => {
    await copyWhileOpen(db, { from, to: join(scratch, 'db'), signal }).catch((error: unknown) => {
      if (signal?.aborted) throw error;
      refuse(`A backup needs room in the home for a copy of the database (${messageOf(error)}).`);
    });
    const copy = await connectDatabase({ dir: join(scratch, 'db') });
    return writeBackup({ ...writing, db: copy }).finally(() => copy.destroy());
  });
}

export async function backUpWhileRunning(
  host: Needs<'db' | 'home' | 'events' | 'closing' | 'usage' | 'features' | 'dataHooks'>,
  path: string,
): Promise<Result<'local.backup.create'>> {
  const { db, home, events, closing, usage, features, dataHooks } = host;
  const writing = { home, dataHooks, path, onProgress: events.progress, signal: closing };
  await prepareDestination(writing);
  const warnings: string[] = [];
  for (const { beforeBackup } of features) warnings.push(...((await beforeBackup?.()) ?? []));
  await usage.flush();
  const folder = folderOf(db);
  const bytes = await (folder ? fromCopy(db, folder, writing) : writeBackup({ ...writing, db }));
  return { path, bytes, warnings };
}
