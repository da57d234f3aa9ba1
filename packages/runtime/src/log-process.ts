import { fstatSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { configureLog, type LogLevel, log } from './log.ts';
import { boundedFile } from './log-file.ts';

const SHARED_AS = 'sayso.log';

interface HostLog {
  home: string;
  level: LogLevel;
}

function isStandardError(path: string): boolean {
  const [file, stderr] = [statSync(path, { throwIfNoEntry: false }), fstatSync(2)];
  return file?.ino === stderr.ino && file.dev === stderr.dev;
}

function logThisThread({ home, level }: HostLog): void {
  const path = join(home, 'host.log');
  const append = boundedFile(path);
  const echoes = !isStandardError(path);
  configureLog({
    level,
    sink(line, lineLevel) {
      append(line);
      if (echoes && !(process.stderr.isTTY && lineLevel === 'info')) process.stderr.write(line);
    },
  });
  // A library prints what it likes: the AI SDK's errors, for one, hold the whole prompt.
  const printed =
    (as: LogLevel) =>
    (...values: unknown[]): void =>
      log[as]('a library printed something', { error: values.find((value) => value instanceof Error) });
  const quiet = printed('debug');
  Object.assign(console, { error: printed('warn'), warn: quiet, log: quiet, info: quiet, debug: quiet, trace: quiet });
}

/** Sends this process's log to the home's `host.log` and to standard error, with its console, warnings and crash. */
export function startHostLog(hostLog: HostLog): void {
  logThisThread(hostLog);
  setEnvironmentData(SHARED_AS, hostLog);
  // A reader of standard error that has gone must not end the host.
  process.stderr.on('error', () => {});
  process.removeAllListeners('warning').on('warning', (error) => log.warn('Node gave a warning', { error }));
  process.on('uncaughtException', (error) => {
    log.error('the host crashed', { error });
    process.exit(1);
  });
}

/** For a worker thread. It does nothing outside a host. */
export function joinHostLog(): void {
  const hostLog = getEnvironmentData(SHARED_AS) as HostLog | undefined;
  if (hostLog) logThisThread(hostLog);
}
