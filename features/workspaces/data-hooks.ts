import { existsSync } from 'node:fs';
import type { DataHooks } from '#agent/index';
import { messageOf } from '#protocol/index';
import { STATES } from './apply.ts';
import { baseOf } from './context.ts';
import { forgetting } from './forgetting.ts';
import type { WorkspaceService } from './service.ts';
import { markUnsaved } from './workspaces.ts';

const WRITE_UNKNOWN = 'It was being written when the backup was taken. Look at the folder before you try again.';

export const data: DataHooks = {
  ...forgetting,
  workFolders: ['workspaces'],
  /** A write that was under way is not rolled back: in the user's folder it may have been finished long ago. */
  async afterRestore(tx) {
    for (const { during, back } of Object.values(STATES)) {
      await tx
        .updateTable('proposals')
        .set({ state: back, problem: WRITE_UNKNOWN })
        .where('state', '=', during)
        .execute();
    }
    await tx.updateTable('proposals').set({ operation: null }).where('state', '<>', 'restore-failed').execute();
    return [];
  },
};

/** Stores each workspace's latest files, edits by hand included, so that its row is enough to make it again. */
export async function saveForBackup({ context, api }: WorkspaceService): Promise<string[]> {
  const { db, hostId } = context;
  const warnings: string[] = [];
  const rows = await db.selectFrom('workspaces').select(['id', 'saved']).where('hostId', '=', hostId).execute();
  for (const { id, saved } of rows.filter((row) => existsSync(baseOf(context, row.id)))) {
    try {
      await api.save(id);
      if (!saved) await markUnsaved(db, id);
    } catch (error) {
      warnings.push(`The latest work in workspace ${id} is not in the backup. ${messageOf(error)}`);
    }
  }
  return warnings;
}
