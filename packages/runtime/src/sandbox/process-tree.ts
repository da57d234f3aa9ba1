import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { tryOr } from '#protocol/index';

/**
 * Runs "$@" beside a guard that waits for descriptor 3 to close, which happens however the host dies.
 * The guard stops each process before it lists that one's children, so none can start another unseen, and it follows
 * parentage because a command may have left the process group.
 */
const GUARDED = `
scratch=$1; shift
children() { cat /proc/$1/task/*/children || pgrep -P $1; }
below() { for pid in $(children $1); do [ $pid = $guard ] || { kill -STOP $pid; echo $pid; below $pid; }; done; }
(
  read _ <&3
  trap '' TERM
  guard=$(exec /bin/sh -c 'echo $PPID')
  PATH=/usr/bin:/bin:$PATH
  kill -STOP $$
  kill -KILL $(below $$)
  rm -rf -- "$scratch"
  kill -KILL 0
) </dev/null >/dev/null 2>&1 &
"$@" 3<&-
status=$?
kill $! 2>/dev/null
wait
exit $status`;

export interface TreeCommand {
  command: string[];
  cwd?: string;
  /** The whole environment. */
  env: NodeJS.ProcessEnv;
  /** Standard input, which is then closed. */
  input?: string;
  /** A folder to remove if the command has to be ended, since this process may not be there to do it. */
  scratch?: string;
  signal?: AbortSignal;
}

/** Starts a command. Aborting ends it with all that it started, and so does this process's death, even by SIGKILL. */
export function spawnTree({ command, cwd, env, input = '', scratch = '', signal }: TreeCommand) {
  signal?.throwIfAborted();
  const child = spawn('/bin/sh', ['-c', GUARDED, 'sayso', scratch, ...command], {
    cwd,
    env,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const lifeline = child.stdio[3] as Writable;
  const end = (): void => void lifeline.destroy();
  signal?.addEventListener('abort', end);
  // If a command exits without reading its input, its exit code reports the failure.
  child.stdin.on('error', () => {}).end(input);
  // This throws if no process of the group is left.
  child.once('exit', () => tryOr(() => process.kill(-(child.pid as number), 'SIGKILL')));
  /** The exit code, once the command is over and its output is read. Null if it was ended. */
  const exited = once(child, 'close')
    .then(([code]) => code as number | null)
    .finally(() => signal?.removeEventListener('abort', end));
  return { stdout: child.stdout, stderr: child.stderr, exited };
}

export type ProcessTree = ReturnType<typeof spawnTree>;

const KEPT_OUTPUT_CHARACTERS = 16_000;

/** Reads streams to their end, and gives the last of what they wrote. */
export function tailOf(...streams: Readable[]): () => string {
  let output = '';
  for (const stream of streams) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(-KEPT_OUTPUT_CHARACTERS);
    });
  }
  return () => output;
}
