import { spawn } from 'node:child_process';
import { packagePath } from '#runtime/package-path';

/** A relaunched `serve` that is itself replaced exits with this, so that only the first process stays as a parent. */
const REPLACED = 75;
const MARK = 'SAYSO_RELAUNCHED';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const isRelaunched = process.env[MARK] !== undefined && process.channel !== undefined;

function launch(): void {
  const args = process.argv.slice(2).filter((arg) => arg !== '--open');
  // In a process group of its own, it gets a terminal's Ctrl-C only once, forwarded from here.
  const child = spawn(process.execPath, [packagePath('bin/sayso.js'), ...args], {
    env: { ...process.env, [MARK]: '1' },
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    detached: true,
  });
  for (const signal of SIGNALS) process.removeAllListeners(signal).on(signal, () => child.kill(signal));
  child.once('exit', (code) => (code === REPLACED ? launch() : process.exit(code ?? 1)));
}

/**
 * Runs the same command with the updated program, once this one has closed everything. This process stays as its
 * parent, so a terminal, a service manager or a container keeps the process that it started. A signal calls it off.
 */
export function relaunchOnExit(): void {
  const relaunch = isRelaunched ? (): void => process.exit(REPLACED) : launch;
  process.once('beforeExit', relaunch);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.off('beforeExit', relaunch));
}

/** A relaunched `serve` does not outlive a parent that was killed. */
export function onParentGone(stop: () => void): void {
  if (!isRelaunched) return;
  process.once('disconnect', stop);
  process.channel?.unref();
}
