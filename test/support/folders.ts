import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const root = mkdtempSync(join(tmpdir(), 'sayso-test-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** An empty folder that is removed after the test file. */
export function tempFolder(): string {
  return mkdtempSync(join(root, 'f'));
}
