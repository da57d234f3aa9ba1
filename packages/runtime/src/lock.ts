import { closeSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
// Pinned: version 1.6 crashes Node 20 as it loads.
import { tryLock } from 'fs-native-extensions';

export type Unlock = () => void;

/** An exclusive lock that the kernel releases when its holder dies. Undefined while another holder has it. */
export function tryFileLock(path: string): Unlock | undefined {
  const fd = openSync(path, 'a', 0o600);
  if (tryLock(fd)) return () => closeSync(fd);
  closeSync(fd);
  return undefined;
}

export async function withFileLock<T>(path: string, work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  let unlock = tryFileLock(path);
  while (!unlock) {
    await sleep(50, undefined, { signal });
    unlock = tryFileLock(path);
  }
  try {
    return await work();
  } finally {
    unlock();
  }
}
