import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { type Client, createClient } from '#client/client';
import { overNetwork } from '#client/node';
import { packagePath } from '#runtime/package-path';

export interface Served {
  pid: number;
  client: Client;
  stop(): Promise<void>;
}

/** The real `sayso serve` in a new home, with the default settings but for the language model and `env`. */
export async function serveSayso(
  modelUrl: string,
  env: NodeJS.ProcessEnv = {},
  furnish?: (home: string) => Promise<void>,
): Promise<Served> {
  const home = mkdtempSync(join(tmpdir(), 'sayso-bench-'));
  await furnish?.(home);
  const token = randomUUID();
  const inherited = Object.entries(process.env).filter(([name]) => !/^(SAYSO_(?!MODELS)|OPENAI_)/.test(name));
  // Every side has one Whisper, of the same size.
  const own = {
    SAYSO_HOME: home,
    SAYSO_TOKEN: token,
    SAYSO_MODEL: 'scripted',
    OPENAI_BASE_URL: modelUrl,
    SAYSO_SECOND_LOOK: 'off',
  };
  const child = spawn(process.execPath, [packagePath('bin/sayso.js'), 'serve', '--json', '--port', '0'], {
    env: { ...Object.fromEntries(inherited), ...own, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit').finally(() => rmSync(home, { recursive: true, force: true }));
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    exited.then(() => Promise.reject(new Error('sayso serve stopped.'))),
  ]);
  const client = createClient({ connect: overNetwork({ url: JSON.parse(line).url, token }), retries: 0 });
  return {
    pid: child.pid as number,
    client,
    async stop() {
      client.close();
      child.kill();
      await exited;
    },
  };
}
