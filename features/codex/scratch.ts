import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeAtExit } from '#runtime/remove-at-exit';

/** Lends a private folder, by its real path. One that a command has made impossible to remove is left to the system. */
export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'sayso-run-')));
  const callOff = removeAtExit(folder);
  return work(folder).finally(() => rm(folder, { recursive: true, force: true, maxRetries: 2 }).then(callOff, callOff));
}
