import { open, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Needs } from '#agent/index';
import type { Db } from '#db/database';
import { messageOf, usageError } from '#protocol/index';
import { exportLines } from './export.ts';
import type { Imported, ImportOptions } from './import.ts';

/** Shows its progress to every client, and waits between batches for the turns that someone is waiting on. */
export async function importFrom(
  host: Needs<'db' | 'embedder' | 'events' | 'running' | 'whenQuiet'>,
  options: ImportOptions,
): Promise<Imported> {
  const { importFile } = await import('./import.ts');
  const whenIdle = async (): Promise<void> =>
    void (await Promise.all([host.whenQuiet(), ...[...host.running.values()].map((turn) => turn.released)]));
  return importFile(host, { ...options, whenIdle, onProgress: host.events.progress });
}

/** The file is new, only the user can read it, and it is there only if it is whole. */
export async function exportTo(
  db: Db,
  { path, sessionId, signal }: { path: string; sessionId: string; signal: AbortSignal },
): Promise<{ lines: number }> {
  const file = await open(path, 'wx', 0o600).catch((error: NodeJS.ErrnoException) => {
    const reason = error.code === 'EEXIST' ? 'it already exists. Name a new file' : messageOf(error);
    throw usageError(`${path} cannot be written: ${reason}.`);
  });
  let lines = 0;
  async function* counted(): AsyncGenerator<string> {
    for await (const line of exportLines(db, { sessionId })) {
      lines++;
      yield line;
    }
  }
  await pipeline(counted, file.createWriteStream(), { signal }).catch(async (error: unknown) => {
    await rm(path, { force: true });
    throw error;
  });
  return { lines };
}
