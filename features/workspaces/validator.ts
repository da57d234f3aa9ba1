import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { refuse } from '#protocol/index';
import type { Context } from './context.ts';
import { say, sayPaths } from './say.ts';
import type { Surroundings } from './types.ts';
import type { Blobs, Change } from './version.ts';

export const VALIDATOR_TIMEOUT_MS = 600_000;
const SHOWN_OUTPUT_CHARACTERS = 4000;

interface Validation {
  passed: boolean;
  /** Without the command's own words. */
  say: string;
  output: string;
}

export const trialsIn = ({ home }: Context): string => join(home, 'workspaces', 'trials');

export async function runValidator(
  { runSandboxed }: Context,
  {
    command,
    dir,
    readOnly,
    env,
    language,
    signal,
  }: Surroundings & { command: string; dir: string; language: string; signal?: AbortSignal },
): Promise<Validation> {
  const run = { command, folder: dir, readOnly, env, signal, timeoutMs: VALIDATOR_TIMEOUT_MS };
  const { exitCode, output } = await runSandboxed(run);
  const outcome = exitCode === 0 ? 'passed' : exitCode === null ? 'timed_out' : 'failed';
  return {
    passed: exitCode === 0,
    say: say(language, `validator_${outcome}`, { code: String(exitCode) }),
    output: output.slice(-SHOWN_OUTPUT_CHARACTERS).trim(),
  };
}

/** Runs the validator on a fresh copy of the folder with the changes made, so that the folder sees none of it. */
export async function validateChanges(
  context: Context,
  trial: { root: string; command: string; changes: Change[]; blobs: Blobs; language: string; signal?: AbortSignal },
): Promise<Validation> {
  const { root, command, changes, blobs, language, signal } = trial;
  const base = join(trialsIn(context), randomUUID());
  try {
    const source = { base, folder: root, instructions: '' };
    const copy = await context.disk('prepare', { ...source, seed: [], work: changes, blobs });
    if (copy.conflicts.length > 0) {
      refuse(say(language, 'cannot_validate', { paths: sayPaths(copy.conflicts, language) }));
    }
    return await runValidator(context, { ...copy, command, dir: join(base, 'files'), language, signal });
  } finally {
    await context.disk('removeTree', base);
  }
}
