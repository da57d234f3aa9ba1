import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Replaces a file that only the user can read. A crash leaves the old text or the new. */
export function writePrivateFile(path: string, text: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const staged = join(dirname(path), `.${randomUUID()}.tmp`);
  writeFileSync(staged, text, { mode: 0o600, flush: true });
  renameSync(staged, path);
}
