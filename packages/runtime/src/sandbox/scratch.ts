import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeAtExit } from '../remove-at-exit.ts';

/** Runs work with the real path of a private temporary folder, which is removed afterwards if it can be. */
export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'sayso-run-')));
  const callOff = removeAtExit(folder);
  return work(folder).finally(() => rm(folder, { recursive: true, force: true, maxRetries: 2 }).then(callOff, callOff));
}
