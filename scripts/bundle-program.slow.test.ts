import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { packagePath } from '#runtime/package-path';

it('loads every part of the bundle, as a library that cannot be bundled fails only then', async () => {
  const parts = readdirSync(packagePath('dist'))
    .filter((file) => /-[A-Z0-9]{8}\.js$/.test(file))
    .map((file) => pathToFileURL(packagePath('dist', file)).href);
  const script = 'for (const part of process.argv.slice(1)) await import(part); console.log("loaded"); process.exit();';
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script, ...parts], {
    env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
  });
  expect(parts.length).toBeGreaterThan(10);
  expect(stdout).toBe('loaded\n');
});
