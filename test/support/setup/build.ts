import { execFileSync } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { findCodex } from '#features/codex/binary';
import { packagePath } from '#runtime/package-path';
import { findMissing, PREREQUISITES } from '../prerequisites.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** It is not set for quick tests. */
    isBuilt?: true;
  }
}

/** Codex's package holds a bubblewrap, which serves where the system has none. */
async function bringBubblewrap(): Promise<void> {
  const codex = await findCodex(packagePath('node_modules/@openai/codex/bin/codex.js'));
  if (codex) process.env.PATH += delimiter + join(dirname(codex), '../codex-resources');
}

/** Returns what to do after the last test. */
export default async function setUp(project: TestProject): Promise<() => void> {
  await bringBubblewrap();
  const missing = await findMissing();
  const list = missing.map((name) => `${PREREQUISITES[name].tests} (${PREREQUISITES[name].get})`).join('; ');
  if (list && process.env.CI === 'true')
    throw new Error(`With CI=true no test is skipped, and these cannot run: ${list}.`);
  project.provide('missing', missing);

  // Workers and the `sayso` command run from the bundle, so it has to be current.
  if (!process.env.SAYSO_TEST_BUILT)
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
  project.provide('isBuilt', true);
  return () => {
    if (list) process.stdout.write(`Skipped on this machine, the tests of: ${list}.\n`);
  };
}
