import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

// Sayso reports real paths, and on macOS the temporary folder lies behind a link.
const root = realpathSync(mkdtempSync(join(tmpdir(), 'sayso-test-')));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** An empty folder that is removed after the test file. */
export function tempFolder(): string {
  return mkdtempSync(join(root, 'f'));
}
