import { existsSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join, relative } from 'node:path';
import { isExecutable, onPath } from './on-path.ts';

const PROGRAMS = ['node', 'npm', 'pnpm', 'yarn', 'bun', 'deno', 'python3', 'python', 'uv', 'git', 'make', 'go', 'ruby'];
const VIRTUAL_ENVIRONMENTS = ['.venv', 'venv'];
const INSTALLED_PARTS = ['lib', 'libexec', 'pkg', 'tools'];
const SYSTEM = /^\/(usr|bin|sbin|lib|lib64|etc)(\/|$)/;
const PASSED_VARIABLES = ['LANG', 'LC_ALL', 'TZ'];

const contains = (folder: string, path: string): boolean => !relative(folder, path).startsWith('..');

/**
 * `PREFIX/bin/node` needs all of PREFIX, unless the user keeps other things there too, or it has nothing that a program
 * would load: `~/.cargo` has `uv` and a token.
 */
function installationOf(program: string): string {
  const [inPackage] = /^.*\/node_modules\/[^/]+/.exec(program) ?? [];
  if (inPackage) return inPackage;
  const folder = dirname(program);
  const prefix = dirname(folder);
  const isShared = contains(prefix, homedir()) || prefix === join(homedir(), '.local');
  const hasParts = basename(folder) === 'bin' && INSTALLED_PARTS.some((name) => existsSync(join(prefix, name)));
  return (hasParts || basename(folder) === 'shims') && !isShared ? prefix : program;
}

/** The interpreter that a virtual environment was made from, as it names it and as that resolves. */
async function basesOf(environment: string): Promise<string[]> {
  const config = await readFile(join(environment, 'pyvenv.cfg'), 'utf8').catch(() => '');
  const home = /^home\s*=\s*(\/.*)$/m.exec(config)?.[1];
  if (!home) return [];
  const python = join(home.trim(), 'python3');
  // A model may have written this file, so it counts only if it names a real interpreter.
  return (await isExecutable(python)) ? [python, await realpath(python)] : [];
}

/** What a sandbox needs to run the project in `folder`. Its own virtual environment and npm programs come first. */
export async function toolchainFor(folder: string) {
  const environments = VIRTUAL_ENVIRONMENTS.map((name) => join(folder, name));
  const path = [...(process.env.PATH ?? '').split(delimiter), dirname(process.execPath)].join(delimiter);
  const found = (await Promise.all(PROGRAMS.map((name) => onPath(name, path)))).filter((one) => one !== undefined);
  const [resolved, bases] = await Promise.all([
    Promise.all(found.map((program) => realpath(program))),
    Promise.all(environments.map(basesOf)),
  ]);
  const installations = [...found, ...resolved, ...bases.flat()].filter((one) => !SYSTEM.test(one)).map(installationOf);
  const unique = [...new Set(installations)];
  const own = [...environments.map((one) => join(one, 'bin')), join(folder, 'node_modules', '.bin')];
  const passed = PASSED_VARIABLES.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []));
  return {
    /** Installations outside the system's folders. */
    readOnly: unique.filter((one) => !unique.some((other) => other !== one && contains(other, one))),
    /** It holds no secret. */
    env: {
      ...Object.fromEntries(passed),
      PATH: [...own, path].join(delimiter),
      // Caches written beside the sources would come back as changes.
      PYTHONDONTWRITEBYTECODE: '1',
      npm_config_update_notifier: 'false',
      NO_COLOR: '1',
      CI: '1',
    },
  };
}
