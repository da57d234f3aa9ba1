import { shortId } from '#protocol/short-id';
import type { GlobalFlags } from '#terminal/options';
import { localTime, print } from '#terminal/output';
import { withClient } from '#terminal/with-client';
import type { Checkpoint } from '../protocol.ts';
import { countFiles } from '../wording.ts';
import { printTable } from './listing.ts';

const cells = ({ digest, createdAt, name, fileCount, tasks }: Checkpoint): string[] => [
  shortId(digest),
  localTime(createdAt),
  name,
  countFiles(fileCount),
  tasks.length > 0 ? `linked to ${tasks.join(', ')}` : '',
];

export function list(flags: GlobalFlags): Promise<void> {
  return withClient(flags, async (client) => {
    const { checkpoints } = await client.call('checkpoint.list', {});
    printTable(flags, { rows: checkpoints, cells, ifNone: 'There are no checkpoints.' });
  });
}

export function show(flags: GlobalFlags, checkpoint: string): Promise<void> {
  return withClient(flags, async (client) => {
    const { files } = await client.call('checkpoint.show', { checkpoint });
    for (const file of files) print(flags, file, `${shortId(file.digest)}  ${file.path}`);
  });
}

export function create(
  flags: GlobalFlags & { name?: string; task?: string },
  workspaceId: string,
  paths: string[],
): Promise<void> {
  return withClient(flags, async (client) => {
    const { checkpoint } = await client.call('checkpoint.create', {
      workspaceId,
      paths,
      name: flags.name,
      task: flags.task,
    });
    print(flags, checkpoint, cells(checkpoint).join('  ').trimEnd());
  });
}

export function link(flags: GlobalFlags, checkpoint: string | null, task: string): Promise<void> {
  return withClient(flags, async (client) => {
    await client.call('checkpoint.link', { checkpoint, task });
    print(flags, { checkpoint, task }, `New workspaces of ${task} start with ${checkpoint ?? 'no checkpoint'}.`);
  });
}

export const unlink = (flags: GlobalFlags, task: string): Promise<void> => link(flags, null, task);

export function remove(flags: GlobalFlags, checkpoint: string): Promise<void> {
  return withClient(flags, async (client) => {
    await client.call('checkpoint.remove', { checkpoint });
    print(flags, { checkpoint }, 'Deleted.');
  });
}
