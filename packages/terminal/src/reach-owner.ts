import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Connect } from '#client/client';
import { openSocket } from '#client/node';
import { hostSignature, RESTARTING } from '#host/settings/signature';
import { GREETING_HEADER, type Greeting, SaysoError, type SettingName } from '#protocol/index';
import { ownerPaths } from '#runtime/home';
import { packagePath } from '#runtime/package-path';
import type { Environment } from './environment.ts';
import { note } from './output.ts';

const POLL_MS = 15;
const NOTICE_MS = 2000;
const RESTART_MS = 20_000;
const GIVE_UP_MS = 180_000;

export function toSocket(path: string, greeting: Greeting): Connect {
  const headers = { [GREETING_HEADER]: encodeURIComponent(JSON.stringify(greeting)) };
  return (query, use) => openSocket(`ws://sayso/ws${query}`, { headers, createConnection: () => connect(path) }, use);
}

/** Connects to the home's owner, if it has one. */
export function toOwner(
  { home, settings, overrides }: Pick<Environment, 'home' | 'overrides'> & { settings: { databaseUrl?: string } },
  greeting: Omit<Greeting, 'overrides'> = {},
): Connect {
  return toSocket(ownerPaths(home, settings.databaseUrl).socket, { ...greeting, overrides });
}

function startOwner({ installation, home, modelsDir, overrides }: Environment): ChildProcess {
  const flags = Object.entries(overrides.flags).map(([name, value]) => [
    installation.describeSetting(name as SettingName).env,
    value,
  ]);
  const log = openSync(join(home, 'host.log'), 'a', 0o600);
  const child = spawn(process.execPath, [packagePath('bin/sayso.js'), 'background-host'], {
    cwd: home,
    env: { ...process.env, ...Object.fromEntries(flags), SAYSO_HOME: home, SAYSO_MODELS: modelsDir },
    detached: true,
    stdio: ['ignore', log, log],
  });
  closeSync(log);
  child.unref();
  return child;
}

/** Connects to the home's owner, and starts one when there is none. Of several that start at once, one takes the lock. */
export function toOwnerOrNew(environment: Environment): Connect {
  const { home, modelsDir, settings } = environment;
  // Each attempt computes the signature again, so that a command left open during an update accepts the new host.
  const attempt: Connect = (query, use) =>
    toOwner(environment, { signature: hostSignature(settings, modelsDir) })(query, use);
  return async (query, use) => {
    let child: ChildProcess | undefined;
    let told = false;
    let expectedUntil = 0;
    const startedAt = Date.now();
    for (let heardAt = startedAt; Date.now() - heardAt < GIVE_UP_MS && existsSync(home); await sleep(POLL_MS)) {
      try {
        return await attempt(query, use);
      } catch (error) {
        if (error instanceof SaysoError) {
          if (error.code !== 'busy') throw error;
          heardAt = Date.now();
          if (error.message === RESTARTING) expectedUntil = heardAt + RESTART_MS;
          if (!told && Date.now() - startedAt > NOTICE_MS) {
            note(error.message);
            told = true;
          }
          continue;
        }
      }
      if (Date.now() < expectedUntil) continue;
      if (child?.exitCode || child?.signalCode) break;
      if (!child || child.exitCode === 0) child = startOwner(environment);
    }
    throw new SaysoError('database', `Sayso's host did not start. ${join(home, 'host.log')} may say why.`);
  };
}
