import { mkdir, realpath, symlink, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import type { Reasoning } from '#protocol/index';
import type { TreeCommand } from '#runtime/sandbox/process-tree';
import { toolchainFor } from '#runtime/sandbox/toolchain';
import { type Account, makeHome } from './account.ts';
import { execArguments, KEY_VARIABLE, ownEnvironment } from './configuration.ts';
import type { Codex } from './readiness.ts';
import { OUTPUT_SCHEMA } from './result.ts';

export interface Launch {
  codex: Codex;
  account: Account;
  reasoning?: Reasoning;
  workspace: { dir: string; readOnly: string[]; env: Record<string, string> };
}

/**
 * Codex does not report a command that the sandbox stops right after it starts, although such a command most needs a
 * receipt. So a command that fails is made to wait briefly before it exits.
 */
const SHELL_START_UP = "unset BASH_ENV; export ZDOTDIR=/; trap '[ $? = 0 ] || sleep 0.3' EXIT\n";
const START_UP_FILES = ['.bashrc', '.zshenv'];

/** The home and temporary folder of Codex's commands. `apply_patch` is Codex itself, run under that name. */
async function makeScratch(scratch: string, { program }: Codex): Promise<void> {
  await mkdir(join(scratch, 'bin'), { recursive: true });
  await Promise.all([
    symlink(program, join(scratch, 'bin', 'apply_patch')),
    ...START_UP_FILES.map((name) => writeFile(join(scratch, name), SHELL_START_UP)),
  ]);
}

/** How Codex is started, with the files that it needs made in `root`. */
export async function prepareCommand(
  { codex, account, reasoning, workspace }: Launch,
  { root, bridgeUrl }: { root: string; bridgeUrl?: string },
): Promise<TreeCommand & { cwd: string }> {
  const dir = await realpath(workspace.dir);
  const [scratch, ownScratch, schemaFile] = [join(root, 'tmp'), join(root, 'own'), join(root, 'result.json')];
  const [toolchain, home] = await Promise.all([
    toolchainFor(dir),
    makeHome(root, account),
    makeScratch(scratch, codex),
    mkdir(ownScratch),
    writeFile(schemaFile, JSON.stringify(OUTPUT_SCHEMA)),
  ]);
  const readOnly = [...codex.readOnly, ...toolchain.readOnly, ...workspace.readOnly];
  const given = { ...toolchain.env, ...workspace.env };
  const PATH = [given.PATH, join(scratch, 'bin')].join(delimiter);
  const env = { ...given, PATH, HOME: scratch, TMPDIR: scratch, BASH_ENV: join(scratch, '.bashrc') };
  const invocation = { account, reasoning, dir, readOnly, scratch, env, schemaFile, bridgeUrl };
  return {
    command: [codex.program, ...execArguments({ ...invocation, features: codex.features })],
    cwd: dir,
    env: { ...ownEnvironment({ home, scratch: ownScratch }), [KEY_VARIABLE]: account.endpoint?.key },
  };
}
