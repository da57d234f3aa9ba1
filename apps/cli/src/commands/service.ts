import { execFile } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { refuse, type SettingName, usageError } from '#protocol/index';
import { packagePath } from '#runtime/package-path';
import { writePrivateFile } from '#runtime/write-file';
import { describeSetting } from '#server/installation';
import { type GlobalFlags, note, print, readEnvironment } from '#terminal/index';
import { launchd } from '../service/launchd.ts';
import type { Run, ServiceManager } from '../service/manager.ts';
import { systemd } from '../service/systemd.ts';

const run: Run = async (program, ...args) => {
  try {
    return (await promisify(execFile)(program, args)).stdout;
  } catch (error) {
    const { code, stderr } = error as { code?: unknown; stderr?: string };
    const why = code === 'ENOENT' ? `there is no ${program} here` : stderr?.trim() || `it exited with ${code}`;
    refuse(`\`${program} ${args.join(' ')}\` failed: ${why}`);
  }
};

function manager(): ServiceManager {
  if (process.platform === 'linux') return systemd(run);
  if (process.platform === 'darwin') return launchd(run);
  refuse('A login service needs systemd or launchd. Keep `sayso serve` running in its place.');
}

export async function install(flags: GlobalFlags): Promise<void> {
  const { home, modelsDir, overrides } = readEnvironment(flags);
  if (overrides.environment.databaseUrl) {
    throw usageError(
      'The service would not see SAYSO_DATABASE_URL. Store it with `sayso config set databaseUrl -`, and unset it.',
    );
  }
  const { file, render, start } = manager();
  const isNew = !existsSync(file);
  const command = [process.execPath, packagePath('bin/sayso.js'), 'serve'];
  // MCP servers and Codex are found on the PATH, and a service manager's default PATH is too short.
  const environment = { SAYSO_HOME: home, SAYSO_MODELS: modelsDir, PATH: process.env.PATH ?? '' };
  writePrivateFile(file, render({ command, environment, logFile: join(home, 'host.log') }));
  await start().catch((error: unknown) => {
    if (isNew) rmSync(file);
    throw error;
  });
  print(
    flags,
    { installed: true, file },
    `Sayso starts now and at each login (${file}). \`sayso link\` logs the panel in.`,
  );

  const unseen = Object.keys(overrides.environment).map((name) => describeSetting(name as SettingName).env);
  if (unseen.length > 0)
    note(`The service does not see ${unseen.join(', ')}. Store what it needs with \`sayso config set\`.`);
}

export async function uninstall(flags: GlobalFlags): Promise<void> {
  const { file, stop } = manager();
  const wasInstalled = existsSync(file);
  if (wasInstalled) await stop();
  rmSync(file, { force: true });
  print(
    flags,
    { installed: false, file },
    wasInstalled ? 'Sayso no longer starts at login.' : 'The service was not installed.',
  );
}

export async function status(flags: GlobalFlags): Promise<void> {
  const { file, isRunning } = manager();
  const installed = existsSync(file);
  const running = installed && (await isRunning());
  const text = installed
    ? `The service is installed (${file}), and ${running ? 'running' : 'not running'}.`
    : 'The service is not installed. `sayso service install` starts Sayso at login.';
  print(flags, { installed, running, file }, text);
}
