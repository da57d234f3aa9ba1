import { appendFileSync, copyFileSync, statSync, truncateSync } from 'node:fs';

const MAX_LOG_BYTES = 5_000_000;

/**
 * Appends to a file that moves to `PATH.1` when it is full. It is copied and emptied, not renamed, because it may
 * also be a process's standard error.
 */
export function boundedFile(path: string, maxBytes = MAX_LOG_BYTES): (line: string) => void {
  return (line) => {
    try {
      const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      if (size > 0 && size + Buffer.byteLength(line) > maxBytes) {
        copyFileSync(path, `${path}.1`);
        truncateSync(path);
      }
      appendFileSync(path, line, { mode: 0o600 });
    } catch {
      // A full disk must not turn a log line into a second failure.
    }
  };
}
