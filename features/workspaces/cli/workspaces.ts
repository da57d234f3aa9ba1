import { shortId } from '#protocol/index';
import { type GlobalFlags, hostCommand, localTime, print } from '#terminal/index';
import { printDiff, printTable } from './print.ts';

export const list = hostCommand(async (client, flags) =>
  printTable(flags, {
    rows: (await client.call('workspace.list', {})).workspaces,
    cells: ({ id, usedAt, task, folder, unapplied }) => [
      shortId(id),
      localTime(usedAt),
      task,
      folder ?? 'no folder',
      unapplied ? 'unapplied work' : '',
    ],
    ifNone: 'There are no workspaces.',
  }),
);

export const show = hostCommand(async (client, flags, id: string, path?: string) => {
  const { workspace, diff } = await client.call('workspace.show', { id, path });
  print(flags, { ...workspace, diff }, workspace.dir);
  if (!flags.json) printDiff(diff);
});

export const create = hostCommand(
  async (client, flags: GlobalFlags & { folder?: string; checkpoint?: string; task?: string }) => {
    const { folder, checkpoint, task } = flags;
    const { workspace } = await client.call('workspace.create', { folder, checkpoint, task });
    print(flags, workspace, `${shortId(workspace.id)}  ${workspace.dir}`);
  },
);

export const propose = hostCommand(async (client, flags: GlobalFlags & { folder?: string }, id: string) => {
  const { proposal, say } = await client.call('workspace.propose', { id, folder: flags.folder });
  print(flags, proposal, `${shortId(proposal.digest)}  ${say}`);
});

export const remove = hostCommand(async (client, flags: GlobalFlags & { force?: boolean }, id: string) => {
  await client.call('workspace.remove', { id, force: flags.force });
  print(flags, { id }, 'Deleted.');
});

export const collect = hostCommand(async (client, flags) => {
  const { removed } = await client.call('workspace.collect', {});
  print(flags, { removed }, `Workspaces deleted: ${removed}.`);
});
