import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { SaysoError } from '#protocol/index';
import { tryFileLock } from './lock.ts';
import { writePrivateFile } from './write-file.ts';

const PATIENCE_MS = 20_000;
const POLL_MS = 5;

/**
 * Runs a read and the write that depends on it while no other process edits the folder's files. An edit takes
 * milliseconds, so this waits without yielding, and nothing else in this process can come between the two either.
 */
export function whileEditing<T>(dir: string, edit: () => T): T {
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  for (const until = performance.now() + PATIENCE_MS; performance.now() < until; ) {
    const unlock = tryFileLock(join(dir, 'edit.lock'));
    try {
      if (unlock) return edit();
    } finally {
      unlock?.();
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  }
  throw new SaysoError('busy', `Another command is changing the files in ${dir}, so nothing was saved. Try again.`);
}

/** Replaces a file that a person may also edit. If they made it a link, it stays one. */
export function writeEdited(path: string, text: string): void {
  writePrivateFile(existsSync(path) ? realpathSync(path) : path, `${text.trimEnd()}\n`);
}
