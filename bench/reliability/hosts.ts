import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import pg from 'pg';
import { type Client, createClient } from '#client/client';
import { overNetwork } from '#client/node';
import { packagePath } from '#runtime/package-path';

export const NO_SERVER = 'set SAYSO_TEST_DATABASE_URL to a Postgres server that may create databases';
export const TOKEN = randomUUID();
const TICKS_PER_SECOND = 100;

export interface Process {
  child: ChildProcess;
  /** Its address. It rejects if the process ends first. */
  ready: Promise<string>;
  kill(): Promise<void>;
}

/** Homes, databases and processes that last for one benchmark. */
export interface Yard {
  folder(): string;
  /** A new database on the server. */
  database(): Promise<string>;
  /** The real `sayso serve`, with the default settings but for `env`. */
  serve(home: string, env: NodeJS.ProcessEnv): Process;
  /** Run when the benchmark ends, latest first. */
  defer(cleanUp: () => unknown): void;
}

export const hasServer = (): boolean => Boolean(process.env.SAYSO_TEST_DATABASE_URL);

async function onServer(statement: string): Promise<void> {
  const client = new pg.Client(process.env.SAYSO_TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

function serve(home: string, env: NodeJS.ProcessEnv): Process {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(SAYSO_(?!MODELS)|OPENAI_)/.test(name));
  const own = { SAYSO_HOME: home, SAYSO_TOKEN: TOKEN, SAYSO_MODEL: 'scripted' };
  const child = spawn(process.execPath, [packagePath('bin/sayso.js'), 'serve', '--json', '--port', '0'], {
    env: { ...Object.fromEntries(inherited), ...own, ...env },
  });
  let said = '';
  child.stderr.on('data', (text) => {
    said = (said + text).slice(-2000);
  });
  const exited = once(child, 'exit');
  const ready = Promise.race([
    once(createInterface(child.stdout), 'line').then(([line]) => JSON.parse(line).url),
    exited.then(() => Promise.reject(new Error(`sayso serve stopped: ${said}`))),
  ]);
  ready.catch(() => {});
  return {
    child,
    ready,
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

export async function inYard<T>(work: (yard: Yard) => Promise<T>): Promise<T> {
  const cleanUps: (() => unknown)[] = [];
  const defer = (cleanUp: () => unknown): void => void cleanUps.unshift(cleanUp);
  try {
    return await work({
      defer,
      folder() {
        const dir = mkdtempSync(join(tmpdir(), 'sayso-bench-'));
        defer(() => rmSync(dir, { recursive: true, force: true }));
        return dir;
      },
      async database() {
        const name = `sayso_bench_${randomUUID().replaceAll('-', '')}`;
        await onServer(`create database ${name}`);
        defer(() => onServer(`drop database ${name} with (force)`));
        return Object.assign(new URL(process.env.SAYSO_TEST_DATABASE_URL ?? ''), { pathname: name }).href;
      },
      serve(home, env) {
        const started = serve(home, env);
        defer(started.kill);
        return started;
      },
    });
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

/** It does not reconnect. */
export function connectTo(url: string, query = ''): Client {
  const connect = overNetwork({ url, token: TOKEN });
  return createClient({ connect: (_resume, use) => connect(query, use), retries: 0 });
}

/** What a process holds and has used, from Linux's /proc. */
export function usageOf({ child }: Process): { megabytes: number; handles: number; threads: number; cpuMs: number } {
  const at = (name: string): string => `/proc/${child.pid}/${name}`;
  const [user, system] = readFileSync(at('stat'), 'utf8').split(') ')[1]?.split(' ').slice(11) ?? [];
  return {
    megabytes: Number(/VmRSS:\s*(\d+)/.exec(readFileSync(at('status'), 'utf8'))?.[1]) / 1024,
    handles: readdirSync(at('fd')).length,
    threads: readdirSync(at('task')).length,
    cpuMs: ((Number(user) + Number(system)) * 1000) / TICKS_PER_SECOND,
  };
}
