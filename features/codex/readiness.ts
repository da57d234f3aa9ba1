import { existsSync } from 'node:fs';
import { mkdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { DEFAULT_LANGUAGE } from '#language/files';
import { refuse } from '#protocol/index';
import { spawnTree } from '#runtime/sandbox/process-tree';
import { inScratchFolder } from '#runtime/sandbox/scratch';
import { type Account, hasLoginFile, usersHome } from './account.ts';
import { findCodex, GET_CODEX, INSTALL_CODEX, ownFilesOf } from './binary.ts';
import { ANY_LOGIN_STORE, overrides, ownEnvironment, PROFILE, sandboxArguments } from './configuration.ts';
import { say } from './say.ts';

/** A Codex whose sandbox has been seen to work. */
export interface Codex {
  program: string;
  /** Its own files, which its sandbox must be able to read. */
  readOnly: string[];
  features: string[];
}

const CHECK_TIMEOUT_MS = 30_000;
const CAUSE_CHARACTERS = 300;
const PROBE = 'echo >inside || exit; [ -r "$1" ] && echo "it can read outside its workspace" || echo confined';

const checked = new Map<string, Codex>();

async function outputOf(command: string[], { cwd, ...folders }: { cwd: string; home: string; scratch: string }) {
  const signal = AbortSignal.timeout(CHECK_TIMEOUT_MS);
  const { stdout, stderr, exited } = spawnTree({ command, cwd, env: ownEnvironment(folders), signal });
  const [printed, errors, code] = await Promise.all([text(stdout), text(stderr), exited]);
  return { code, printed, output: `${printed}\n${errors}`.trim() };
}

/** Codex exits 0 even when its sandbox cannot start a single command, so the sandbox is tried by itself first. */
async function probe(program: string, readOnly: string[]): Promise<string | undefined> {
  return inScratchFolder(async (root) => {
    const [cwd, outside] = [join(root, 'work'), join(root, 'file')];
    const folders = { cwd, home: join(root, 'home'), scratch: join(root, 'tmp') };
    await Promise.all([...Object.values(folders).map((folder) => mkdir(folder)), writeFile(outside, '')]);
    const command = [program, 'sandbox', '-P', PROFILE, ...sandboxArguments({ readOnly, scratch: cwd })];
    const { output } = await outputOf([...command, '--', '/bin/sh', '-c', PROBE, 'sh', outside], folders);
    return /^confined$/m.test(output) && existsSync(join(cwd, 'inside')) ? undefined : output || 'it ran no command';
  });
}

/** Returns the files of Codex's own that its sandbox must be able to read. */
async function checkSandbox(program: string): Promise<string[]> {
  let readOnly = ownFilesOf(program);
  let cause = await probe(program, readOnly);
  // Behind a package manager's wrapper, the real program is the one that the sandbox says it cannot find.
  const wrapped = /execvp (\/.*\/codex[^/]*): No such file/.exec(cause ?? '')?.[1];
  if (wrapped) {
    readOnly = ownFilesOf(wrapped);
    cause = await probe(program, readOnly);
  }
  if (!cause) return readOnly;
  const shown = cause.replace(/\s+/g, ' ').slice(0, CAUSE_CHARACTERS);
  refuse(`Codex's sandbox does not work on this machine, and I never run it without one: ${shown}`);
}

async function examine(program: string): Promise<Codex> {
  const [readOnly, listed] = await Promise.all([
    checkSandbox(program),
    inScratchFolder((home) => outputOf([program, 'features', 'list'], { cwd: home, home, scratch: home })),
  ]);
  if (listed.code !== 0) refuse(`This version of Codex is too old. ${GET_CODEX}`);
  return { program, readOnly, features: listed.printed.match(/^\w+/gm) ?? [] };
}

async function isSignedIn(program: string): Promise<boolean> {
  if (hasLoginFile()) return true;
  const home = usersHome();
  const command = [program, 'login', 'status', ...overrides(ANY_LOGIN_STORE)];
  return inScratchFolder(async (scratch) => (await outputOf(command, { cwd: scratch, home, scratch })).code === 0);
}

/** `missing` says what the user has yet to set up. It throws `refused`, with the cause, if what is there cannot work. */
export async function readyCodex({
  setting,
  account,
  language = DEFAULT_LANGUAGE,
}: {
  setting?: string;
  account: Account;
  language?: string;
}): Promise<Codex | { missing: string }> {
  const program = await findCodex(setting);
  if (!program) return { missing: say(language, 'not_installed', { install: INSTALL_CODEX }) };
  if (!account.endpoint && !(await isSignedIn(program))) {
    return { missing: say(language, 'not_signed_in') };
  }
  const stamp = `${program} ${(await stat(program)).ctimeMs}`;
  const codex = checked.get(stamp) ?? (await examine(program));
  checked.set(stamp, codex);
  return codex;
}
