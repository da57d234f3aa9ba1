import { realpath } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { refuse } from '#protocol/index';
import { isExecutable, onPath } from '#runtime/sandbox/on-path';

export const INSTALL_CODEX = 'npm install -g @openai/codex';
export const GET_CODEX = `Get it with \`${INSTALL_CODEX}\`, then run \`codex login\`.`;

const TARGET = `${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-${process.platform === 'darwin' ? 'apple-darwin' : 'unknown-linux-musl'}`;

/** npm's `codex` is a Node script that starts this program. Starting the program directly saves Node's start-up time. */
async function behindLauncher(launcher: string): Promise<string | undefined> {
  if (basename(launcher) !== 'codex.js') return undefined;
  const folders = createRequire(launcher).resolve.paths('@openai/codex') ?? [];
  for (const folder of folders) {
    const native = join(folder, `@openai/codex-${process.platform}-${process.arch}/vendor`, TARGET, 'bin/codex');
    if (await isExecutable(native)) return realpath(native);
  }
  return undefined;
}

/** The program that the `codex` setting names, or else the one on the PATH. Undefined if Codex is not installed. */
export async function findCodex(setting?: string): Promise<string | undefined> {
  const found = setting?.includes('/') ? resolve(setting) : await onPath(setting ?? 'codex');
  if (found && (await isExecutable(found))) {
    const real = await realpath(found);
    // A version manager's shim is one program under many names, and needs to be called by this one.
    return (await behindLauncher(real)) ?? (basename(real).startsWith('codex') ? real : found);
  }
  if (!setting) return undefined;
  refuse(`SAYSO_CODEX is ${setting}, which is not a program. ${GET_CODEX}`);
}

/** What Codex's sandbox must be able to read, since it starts each command through Codex itself. */
export function ownFilesOf(program: string): string[] {
  return basename(dirname(dirname(program))) === TARGET ? [dirname(dirname(program))] : [program];
}
