import { shortId } from '#protocol/index';
import { type GlobalFlags, hostCommand, localTime, print } from '#terminal/index';
import type { Checkpoint } from '../protocol.ts';
import { countFiles } from '../wording.ts';
import { printTable } from './print.ts';

const cells = ({ digest, createdAt, name, fileCount, tasks }: Checkpoint): string[] => [
  shortId(digest),
  localTime(createdAt),
  name,
  countFiles(fileCount),
  tasks.length > 0 ? `linked to ${tasks.join(', ')}` : '',
];

export const list = hostCommand(async (client, flags) => {
  const { checkpoints } = await client.call('checkpoint.list', {});
  printTable(flags, { rows: checkpoints, cells, ifNone: 'There are no checkpoints.' });
});

export const show = hostCommand(async (client, flags, checkpoint: string) => {
  const { files } = await client.call('checkpoint.show', { checkpoint });
  for (const file of files) print(flags, file, `${shortId(file.digest)}  ${file.path}`);
});

export const create = hostCommand(
  async (client, flags: GlobalFlags & { name?: string; task?: string }, workspaceId: string, paths: string[]) => {
    const { name, task } = flags;
    const { checkpoint } = await client.call('checkpoint.create', { workspaceId, paths, name, task });
    print(flags, checkpoint, cells(checkpoint).join('  ').trimEnd());
  },
);

export const link = hostCommand(async (client, flags, checkpoint: string | null, task: string) => {
  await client.call('checkpoint.link', { checkpoint, task });
  print(flags, { checkpoint, task }, `New workspaces of ${task} start with ${checkpoint ?? 'no checkpoint'}.`);
});

export const unlink = (flags: GlobalFlags, task: string): Promise<void> => link(flags, null, task);

export const remove = hostCommand(async (client, flags, checkpoint: string) => {
  await client.call('checkpoint.remove', { checkpoint });
  print(flags, { checkpoint }, 'Deleted.');
});
