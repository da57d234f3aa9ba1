import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { packagePath } from '#runtime/package-path';
import { type Served, serveSayso } from '../voice-to-voice/serve.ts';

export interface ServedHome extends Served {
  dir: string;
  /** Runs the `sayso` command in this home, and returns what it printed. */
  sayso(...args: string[]): Promise<string>;
}

/** `settings` apply to its commands too. `furnish` writes into the home before it is served. */
export async function serveHome(
  settings: NodeJS.ProcessEnv,
  furnish?: (dir: string) => Promise<void>,
): Promise<ServedHome> {
  let dir = '';
  const served = await serveSayso('', settings, async (made) => {
    dir = made;
    await furnish?.(dir);
  });
  const env = { ...process.env, SAYSO_HOME: dir, ...settings };
  const run = promisify(execFile);
  return {
    ...served,
    dir,
    sayso: async (...args) =>
      (await run(process.execPath, [packagePath('bin/sayso.js'), ...args], { env, maxBuffer: Infinity })).stdout,
  };
}
