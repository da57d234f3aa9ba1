import { SaysoError } from '#protocol/index';
import { spawnTree, type TreeCommand, tailOf } from '#runtime/sandbox/process-tree';

/** Runs a command that starts others, and gives the last line of its output. `name` is for the error if it fails. */
export async function runGroup(name: string, command: TreeCommand): Promise<string | undefined> {
  const { stdout, stderr, exited } = spawnTree(command);
  const output = tailOf(stdout, stderr);
  const code = await exited;
  command.signal?.throwIfAborted();
  const lastLine = output().trim().split('\n').at(-1);
  if (code !== 0) throw new SaysoError('model', `${name} failed (${lastLine}).`);
  return lastLine;
}
