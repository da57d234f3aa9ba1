import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { logFailure } from '#runtime/log';
import { collectBlobs } from './blobs.ts';
import { finishPublication } from './checkpoints.ts';
import { baseOf, type Context } from './context.ts';
import { removeForgotten } from './forgetting.ts';
import { trialsIn, VALIDATOR_TIMEOUT_MS } from './validator.ts';
import { IS_UNAPPLIED, isHere, removeWorkspace, saveWorkspace } from './workspaces.ts';

const KEPT_WORKSPACE_DAYS = 7;
const KEPT_PROPOSAL_DAYS = 90;

const daysAgo = (days: number) => sql<Date>`now() - make_interval(days => ${days})`;

/** Finishes what this host's last process left: its publications, and the work that it had not saved. */
export async function recoverWorkspaces(context: Context): Promise<void> {
  const { db, disk, hostId } = context;
  await removeForgotten(context);
  const unsaved = db.selectFrom('workspaces').selectAll().where('hostId', '=', hostId).where('saved', '=', false);
  for (const row of await unsaved.execute()) {
    const publication = await disk('posted', baseOf(context, row.id));
    if (publication) await finishPublication(context, row.id, publication);
    if (await isHere(context, row)) await saveWorkspace(context, row).catch(logFailure('saving a workspace failed'));
  }
}

/** Removes old workspaces, but none with unapplied work, and what nothing names any more. Returns how many. */
export async function collect(context: Context): Promise<number> {
  const { db, disk, hostId } = context;
  const old = db
    .selectFrom('workspaces')
    .selectAll()
    .where('hostId', '=', hostId)
    .where('usedAt', '<', daysAgo(KEPT_WORKSPACE_DAYS))
    .where(sql<boolean>`not (${IS_UNAPPLIED})`);
  // The user may have edited one by hand.
  for (const row of await old.execute())
    if (await isHere(context, row)) await saveWorkspace(context, row).catch(logFailure('saving a workspace failed'));
  const removed = await old.execute();
  for (const { id } of removed) await removeWorkspace(context, id);

  for (const name of await readdir(trialsIn(context)).catch(() => [])) {
    const trial = join(trialsIn(context), name);
    const { mtimeMs } = await stat(trial).catch(() => ({ mtimeMs: Date.now() }));
    if (Date.now() - mtimeMs > 2 * VALIDATOR_TIMEOUT_MS) await disk('removeTree', trial);
  }
  const closed = db
    .deleteFrom('proposals')
    .where('state', 'in', ['replaced', 'discarded', 'undone'])
    .where('operation', 'is', null);
  await closed.where('updatedAt', '<', daysAgo(KEPT_PROPOSAL_DAYS)).execute();
  await collectBlobs(db);
  return removed.length;
}
