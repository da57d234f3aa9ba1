import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { type Client, createClient } from '#client/client';
import { packagePath } from '#runtime/package-path';
import { overridesFrom } from '#server/installation';
import { toOwner } from '#terminal/reach-owner';

export interface RunningHost {
  /** On the private socket. */
  client: Client;
  kill(): Promise<void>;
}

/** The real `sayso serve` on this home, with the embedded database. */
export async function startHost(home: string): Promise<RunningHost> {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(SAYSO_(?!MODELS)|OPENAI_)/.test(name));
  // Nothing here asks a language model. Naming a served one keeps the local one from being loaded.
  const env = { ...Object.fromEntries(inherited), SAYSO_HOME: home, SAYSO_MODEL: 'unused' };
  const command = [packagePath('bin/sayso.js'), 'serve', '--json', '--port', '0'];
  const child = spawn(process.execPath, command, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const errors = text(child.stderr);
  const exited = once(child, 'exit');
  await Promise.race([
    once(createInterface(child.stdout), 'line'),
    exited.then(async () => Promise.reject(new Error(`sayso serve stopped. ${await errors}`))),
  ]);
  const client = createClient({ connect: toOwner({ home, settings: {}, overrides: overridesFrom({}) }), retries: 0 });
  return {
    client,
    async kill() {
      child.kill('SIGKILL');
      client.close();
      await exited;
    },
  };
}
