import { shortId } from '#protocol/short-id';
import type { GlobalFlags } from '#terminal/options';
import { localTime, print } from '#terminal/output';
import { withClient } from '#terminal/with-client';
import { printTable } from './listing.ts';
import { printDiff } from './print-diff.ts';

export function list(flags: GlobalFlags): Promise<void> {
  return withClient(flags, async (client) =>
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
}

export function show(flags: GlobalFlags, id: string, path?: string): Promise<void> {
  return withClient(flags, async (client) => {
    const { workspace, diff } = await client.call('workspace.show', { id, path });
    print(flags, { ...workspace, diff }, workspace.dir);
    if (!flags.json) printDiff(diff);
  });
}

export function create(flags: GlobalFlags & { folder?: string; checkpoint?: string; task?: string }): Promise<void> {
  return withClient(flags, async (client) => {
    const { folder, checkpoint, task } = flags;
    const { workspace } = await client.call('workspace.create', { folder, checkpoint, task });
    print(flags, workspace, `${shortId(workspace.id)}  ${workspace.dir}`);
  });
}

export function propose(flags: GlobalFlags & { folder?: string }, id: string): Promise<void> {
  return withClient(flags, async (client) => {
    const { proposal, say } = await client.call('workspace.propose', { id, folder: flags.folder });
    print(flags, proposal, `${shortId(proposal.digest)}  ${say}`);
  });
}

export function remove(flags: GlobalFlags & { force?: boolean }, id: string): Promise<void> {
  return withClient(flags, async (client) => {
    await client.call('workspace.remove', { id, force: flags.force });
    print(flags, { id }, 'Deleted.');
  });
}

export function collect(flags: GlobalFlags): Promise<void> {
  return withClient(flags, async (client) => {
    const { removed } = await client.call('workspace.collect', {});
    print(flags, { removed }, `Workspaces deleted: ${removed}.`);
  });
}
