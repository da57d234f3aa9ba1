import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { SaysoError } from '#protocol/errors';

const KEPT_OUTPUT_CHARS = 20_000;

export interface GroupCommand {
  /** What failed, for the error. */
  name: string;
  command: [string, ...string[]];
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  signal?: AbortSignal;
}

/** Runs a command that starts others, and gives the end of its output. Aborting ends them all. */
export async function runGroup({ name, command, cwd, env, signal }: GroupCommand): Promise<string> {
  signal?.throwIfAborted();
  const child = spawn(command[0], command.slice(1), { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(-KEPT_OUTPUT_CHARS);
    });
  }
  const kill = (): void => {
    if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
  };
  signal?.addEventListener('abort', kill);
  const [code] = await once(child, 'close').finally(() => signal?.removeEventListener('abort', kill));
  signal?.throwIfAborted();
  if (code !== 0) throw new SaysoError('model', `${name} failed (${output.trim().split('\n').at(-1)}).`);
  return output;
}
