import { mkdir, realpath, writeFile } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Reasoning } from '#protocol/task';
import type { Account } from './account.ts';
import { type OfferedTools, openBridge } from './bridge.ts';
import { execArguments, KEY_VARIABLE, ownEnvironment, TOKEN_VARIABLE } from './configuration.ts';
import { commandLine, readEvent } from './events.ts';
import { makeHome } from './home.ts';
import { type ProcessTree, spawnTree, type TreeCommand, tailOf } from './process-tree.ts';
import type { Codex } from './readiness.ts';
import { type CodexResult, OUTPUT_SCHEMA, readResult } from './result.ts';
import { inScratchFolder } from './scratch.ts';
import { toolchainFor } from './toolchain.ts';

/** Something that Codex did in its workspace. A command with no exit code was stopped, or never started. */
export type Step =
  | { command: string; exitCode: number | null; output: string }
  | { changes: { path: string; kind: string }[]; applied: boolean };

export interface CodexWork {
  prompt: string;
  tools: OfferedTools;
  onStep(step: Step): void;
  /** Ends the run, which then resolves as `stopped`. */
  signal: AbortSignal;
}

export interface CodexRun extends CodexWork {
  codex: Codex;
  account: Account;
  reasoning?: Reasoning;
  workspace: { dir: string; readOnly: string[]; env: Record<string, string> };
  onCommand(command: string): void;
}

/** `invalid` and `failure` follow "Codex". */
export type Ending = ({ result: CodexResult } | { invalid: string } | { failure: string } | { stopped: true }) & {
  usage?: { inputTokens: number; outputTokens: number };
};

const CAUSE_CHARACTERS = 400;
/**
 * For bash and zsh. Codex reports no command that the sandbox stops within 150 ms, and those are the ones that most need
 * a receipt, so a command that fails lingers past that.
 */
const SHELL_START_UP = "unset BASH_ENV; export ZDOTDIR=/; trap '[ $? = 0 ] || sleep 0.3' EXIT\n";
const START_UP_FILES = ['.bashrc', '.zshenv'];

async function follow(
  { stdout, stderr, exited }: ProcessTree,
  run: CodexRun,
  dir: string,
  secrets: string[],
): Promise<Ending> {
  const errors = tailOf(stderr);
  const unfinished = new Map<string, string>();
  let message: string | undefined;
  let failure: string | undefined;
  let usage: Ending['usage'];

  createInterface({ input: stdout }).on('line', (line) => {
    const event = readEvent(line);
    if (event?.type === 'turn.failed') failure = event.error.message;
    else if (event?.type === 'turn.completed') {
      usage = event.usage && { inputTokens: event.usage.input_tokens, outputTokens: event.usage.output_tokens };
    } else if (event?.item.type === 'command_execution') {
      const { id, aggregated_output: output, exit_code: exitCode = null } = event.item;
      const command = commandLine(event.item.command);
      if (event.type === 'item.started') {
        unfinished.set(id, command);
        run.onCommand(command);
      } else {
        unfinished.delete(id);
        run.onStep({ command, exitCode, output });
      }
    } else if (event?.type === 'item.completed') {
      const { item } = event;
      if (item.type === 'agent_message') message = item.text;
      if (item.type !== 'file_change') return;
      const changes = item.changes.map(({ path, kind }) => ({ path: relative(dir, resolve(dir, path)), kind }));
      run.onStep({ changes, applied: item.status === 'completed' });
    }
  });

  const code = await exited;
  for (const command of unfinished.values()) run.onStep({ command, exitCode: null, output: '' });
  if (run.signal.aborted) return { stopped: true, usage };
  if (failure === undefined && code === 0) {
    const result = readResult(message);
    return { ...('invalid' in result ? result : { result }), usage };
  }
  const cause = failure ?? (errors().trim().split('\n').at(-1) || `it exited with code ${code}`);
  const withheld = secrets.reduce((text, secret) => text.replaceAll(secret, '…'), cause);
  return { failure: `failed: ${withheld.slice(0, CAUSE_CHARACTERS)}`, usage };
}

/** How Codex is started, with its files made in `root`. */
export async function prepareCommand(
  { codex, account, reasoning, workspace }: Pick<CodexRun, 'codex' | 'account' | 'reasoning' | 'workspace'>,
  { root, bridgeUrl }: { root: string; bridgeUrl?: string },
): Promise<TreeCommand & { cwd: string }> {
  const [dir, scratch, schemaFile] = [await realpath(workspace.dir), join(root, 'tmp'), join(root, 'result.json')];
  const [toolchain, home] = await Promise.all([
    toolchainFor(dir),
    makeHome(root, account),
    mkdir(scratch).then(() =>
      Promise.all(START_UP_FILES.map((name) => writeFile(join(scratch, name), SHELL_START_UP))),
    ),
    mkdir(join(root, 'own')),
    writeFile(schemaFile, JSON.stringify(OUTPUT_SCHEMA)),
  ]);
  const readOnly = [...codex.readOnly, ...toolchain.readOnly, ...workspace.readOnly];
  const env: Record<string, string> = {
    ...toolchain.env,
    ...workspace.env,
    HOME: scratch,
    TMPDIR: scratch,
    BASH_ENV: join(scratch, '.bashrc'),
  };
  const invocation = {
    account,
    reasoning,
    dir,
    readOnly,
    scratch,
    env,
    schemaFile,
    bridgeUrl,
    features: codex.features,
  };
  return {
    command: [codex.program, ...execArguments(invocation)],
    cwd: dir,
    env: { ...ownEnvironment({ home, scratch: join(root, 'own') }), [KEY_VARIABLE]: account.endpoint?.key },
  };
}

/** One fresh `codex exec`. When it resolves, no process of it is left and its tools can no longer be called. */
export async function runCodex(run: CodexRun): Promise<Ending> {
  const { account, tools, prompt, signal } = run;
  const bridge = tools.list.length > 0 ? await openBridge(tools) : undefined;
  return inScratchFolder(async (root): Promise<Ending> => {
    const { command, cwd, env } = await prepareCommand(run, { root, bridgeUrl: bridge?.url });
    if (signal.aborted) return { stopped: true };
    const tree = spawnTree({ command, cwd, env: { ...env, [TOKEN_VARIABLE]: bridge?.token }, input: prompt, signal });
    return follow(
      tree,
      run,
      cwd,
      [account.endpoint?.key, bridge?.token].flatMap((secret) => secret || []),
    );
  }).finally(() => bridge?.close());
}
