import type { ChildProcess } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { type Client, createClient } from '#client/client';
import { overNetwork } from '#client/node';
import { migratedHome, type Run, type TestHome } from './sayso.ts';

export interface Served {
  home: TestHome;
  url: string;
  /** Logs a browser in. */
  link: string;
  token: string;
  child: ChildProcess;
  ended: Promise<Run>;
  /** A request with the token: a POST of `body` as JSON, or a GET when there is none. */
  fetch(path: string, body?: unknown, headers?: Record<string, string>): Promise<Response>;
  /** A client over the WebSocket. `stop` closes it. */
  client(): Client;
  /** Sends SIGTERM and waits. Any server that is left is killed after the test file. */
  stop(): Promise<Run>;
}

export interface ServeOptions {
  home?: TestHome;
  /** For a new home, these settings apply to its other commands too. */
  env?: NodeJS.ProcessEnv;
  args?: string[];
}

const running = new Set<() => Promise<unknown>>();
afterAll(() => Promise.all([...running].map((kill) => kill())));

/** The real `sayso serve`, on a free port of loopback. */
export async function startServe({ env, home = migratedHome(env), args = [] }: ServeOptions = {}): Promise<Served> {
  const { child, ended } = home.start(['serve', '--json', '--port', '0', ...args], env);
  const clients: Client[] = [];
  function end(signal: NodeJS.Signals): Promise<Run> {
    for (const client of clients) client.close();
    child.kill(signal);
    return ended;
  }
  running.add(() => end('SIGKILL'));

  const { url, link } = await new Promise<{ url: string; link: string }>((resolve, reject) => {
    child.stdout.once('data', (line) => resolve(JSON.parse(String(line))));
    ended.then(({ stderr }) => reject(new Error(`sayso serve ended: ${stderr}`)), reject);
  });
  const token = env?.SAYSO_TOKEN ?? home.env.SAYSO_TOKEN ?? readFileSync(join(home.dir, 'token'), 'utf8').trim();
  return {
    home,
    url,
    link,
    token,
    child,
    ended,
    fetch: (path, body, headers) =>
      fetch(url + path, {
        method: body === undefined ? 'GET' : 'POST',
        headers: { authorization: `Bearer ${token}`, ...headers },
        body: JSON.stringify(body),
      }),
    client() {
      const client = createClient({ connect: overNetwork({ url, token }) });
      clients.push(client);
      return client;
    },
    stop: () => end('SIGTERM'),
  };
}
