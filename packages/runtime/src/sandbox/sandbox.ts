import { realpath } from 'node:fs/promises';
import { refuse } from '#protocol/index';
import { bubblewrapArguments, type Confinement, seatbeltArguments } from './confine.ts';
import { onPath } from './on-path.ts';
import { spawnTree, tailOf } from './process-tree.ts';
import { inScratchFolder } from './scratch.ts';
import { toolchainFor } from './toolchain.ts';

interface SandboxedCommand {
  /** A line for `/bin/sh`. */
  command: string;
  /** The working folder, and the only one in which a write lasts. */
  folder: string;
  /** Readable at their own paths, inside `folder` or not. The system's folders and the toolchain need no entry. */
  readOnly?: string[];
  /** These override the toolchain's variables. */
  env?: Record<string, string>;
  timeoutMs: number;
  signal?: AbortSignal;
}

interface SandboxedResult {
  /** Null if it ran out of time. */
  exitCode: number | null;
  /** The end of its standard output and error. */
  output: string;
}

type Confine = (confinement: Confinement) => string[];

const CHECK_TIMEOUT_MS = 30_000;
const GET_BUBBLEWRAP = 'Install it, for example with `sudo apt install bubblewrap`.';

async function platformSandbox(): Promise<Confine> {
  if (process.platform === 'darwin')
    return (confinement) => ['/usr/bin/sandbox-exec', ...seatbeltArguments(confinement)];
  if (process.platform !== 'linux') refuse('The sandbox needs Linux, WSL 2 or macOS.');
  const bwrap = await onPath('bwrap');
  if (!bwrap) refuse(`The sandbox needs bubblewrap. ${GET_BUBBLEWRAP}`);
  return (confinement) => [bwrap, ...bubblewrapArguments(confinement)];
}

async function run(
  confine: Confine,
  { command, timeoutMs, signal, ...given }: SandboxedCommand,
): Promise<SandboxedResult> {
  const folder = await realpath(given.folder);
  const toolchain = await toolchainFor(folder);
  const timeout = new AbortController();
  return inScratchFolder(async (scratch) => {
    const readOnly = [...toolchain.readOnly, ...(given.readOnly ?? [])];
    const { stdout, stderr, exited } = spawnTree({
      command: [...confine({ folder, scratch, readOnly }), '/bin/sh', '-c', command],
      cwd: folder,
      scratch,
      env: { ...toolchain.env, ...given.env, HOME: scratch, TMPDIR: scratch },
      signal: signal ? AbortSignal.any([signal, timeout.signal]) : timeout.signal,
    });
    const output = tailOf(stdout, stderr);
    const timer = setTimeout(() => timeout.abort(), timeoutMs);
    const exitCode = await exited.finally(() => clearTimeout(timer));
    signal?.throwIfAborted();
    return { exitCode, output: output() };
  });
}

async function workingSandbox(): Promise<Confine> {
  const confine = await platformSandbox();
  const { exitCode, output } = await inScratchFolder((folder) =>
    run(confine, { command: 'true', folder, timeoutMs: CHECK_TIMEOUT_MS }),
  );
  if (exitCode === 0) return confine;
  refuse(`The sandbox does not work on this machine: ${output.trim() || 'it did not start'}`);
}

/** Throws `refused`, with the cause, unless commands can be sandboxed here. */
export async function checkSandbox(): Promise<void> {
  await workingSandbox();
}

/**
 * Runs a command with no network and no secret in its environment. It ends, with all that it started, at the timeout,
 * on `signal` (which rejects) and when this process dies. Where no sandbox works it throws as `checkSandbox` does.
 */
export async function runSandboxed(command: SandboxedCommand): Promise<SandboxedResult> {
  return run(await workingSandbox(), command);
}
