import { randomUUID } from 'node:crypto';
import { type Selectable, sql } from 'kysely';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import type { Tables } from '#db/tables';
import { DEFAULT_LANGUAGE } from '#language/files';
import { refuse } from '#protocol/index';
import { loadBlobs, storeBlobs, unstored } from './blobs.ts';
import { startingWith, theOnly } from './by-prefix.ts';
import { findCheckpoint, linkedFiles } from './checkpoints.ts';
import { baseOf, type Context, dirOf } from './context.ts';
import type { Filled } from './disk/fill.ts';
import type { Scan } from './disk/scan.ts';
import { findFolder } from './folders.ts';
import { requireWithinLimit } from './limits.ts';
import type { Folder, WorkspaceRecord } from './protocol.ts';
import { say } from './say.ts';
import type { Workspace, WorkspaceRequest } from './types.ts';
import { type Change, digestOfChanges, filesOf } from './version.ts';

type WorkspaceRow = Selectable<Tables['workspaces']>;

export const IS_UNAPPLIED = sql<boolean>`work_digest is not null and work_digest is distinct from released_digest`;

export const notInPrivate = (language = DEFAULT_LANGUAGE): string => say(language, 'not_in_private');

const change = (db: Db, id: string) => db.updateTable('workspaces').where('id', '=', id);

const digestOfWork = (work: Change[]): string | null => (work.length > 0 ? digestOfChanges(work) : null);

export async function findWorkspace(db: Db, given: string): Promise<WorkspaceRow> {
  const rows = await db
    .selectFrom('workspaces')
    .selectAll()
    .where(sql`id::text`, 'like', startingWith(given))
    .limit(2)
    .execute();
  return theOnly(rows, 'workspace', given);
}

export function latestWorkspace(
  db: Db,
  { conversationId, task }: { conversationId: string; task?: string },
): Promise<WorkspaceRow | undefined> {
  const all = db.selectFrom('workspaces').selectAll().where('conversationId', '=', conversationId);
  return (task ? all.where('task', '=', task) : all).orderBy('usedAt', 'desc').limit(1).executeTakeFirst();
}

export async function listWorkspaces(context: Context, id?: string): Promise<WorkspaceRecord[]> {
  const rows = await context.db
    .selectFrom('workspaces')
    .leftJoin('folders', 'folders.id', 'folderId')
    .select(['workspaces.id', 'task', 'name as folder', 'conversationId', 'usedAt', IS_UNAPPLIED.as('unapplied')])
    .select(sql<number>`jsonb_array_length(work)`.as('changedFiles'))
    .$if(id !== undefined, (query) => query.where('workspaces.id', '=', id ?? ''))
    .orderBy('usedAt', 'desc')
    .execute();
  return rows.map((row) => ({ ...row, dir: dirOf(context, row.id), usedAt: row.usedAt.toISOString() }));
}

export const folderOf = async (db: Db, { folderId }: WorkspaceRow): Promise<Folder | undefined> =>
  folderId ? findFolder(db, folderId) : undefined;

/** Whether this host's disk has the current copy. */
export const isHere = async (context: Context, row: WorkspaceRow): Promise<boolean> =>
  row.hostId === context.hostId && context.disk('isPrepared', baseOf(context, row.id));

/** Its saved work, if all of that has gone to its folder. Those files then follow the folder again. */
function appliedWork({ folderId, retired, workDigest, releasedDigest, work, seed }: WorkspaceRow): Change[] {
  if (!folderId || retired || workDigest !== releasedDigest) return [];
  const seeded = new Set(seed.map(({ path }) => path));
  return work.filter(({ path }) => !seeded.has(path));
}

/** Makes a workspace ready on this host, from its disk or else from its row. */
async function bringHere(context: Context, row: WorkspaceRow, instructions = ''): Promise<Workspace & Filled> {
  const { db, disk, hostId } = context;
  const { id, seed } = row;
  const applied = new Set(appliedWork(row));
  const work = row.work.filter((one) => !applied.has(one));
  const folder = await folderOf(db, row);
  const source = { base: baseOf(context, id), folder: folder?.path, instructions };
  const here = await isHere(context, row);
  const filled = here
    ? await disk('catchUp', { ...source, applied: [...applied] })
    : await disk('prepare', {
        ...source,
        seed,
        work,
        blobs: await loadBlobs(db, [...seed, ...filesOf(work, 'after')]),
      });
  // A copy that was made again lacks the work that conflicts, so it must not take the row's place.
  if (filled.conflicts.length > 0 && !here) await disk('removeWorkspace', source.base);
  else {
    const rest = applied.size > 0 && { work: json(work), workDigest: digestOfWork(work), releasedDigest: null };
    await change(db, id)
      .set({ hostId, saved: false, usedAt: sql`now()`, ...rest })
      .execute();
  }
  return { ...filled, id, dir: dirOf(context, id), folder, reused: true };
}

export async function openWorkspace(context: Context, request: WorkspaceRequest): Promise<Workspace> {
  const { db, hostId } = context;
  const { conversationId, task, configuration, folder, checkpoint, instructions } = request;
  const conversation = db.selectFrom('conversations').select('private');
  if (conversationId && (await conversation.where('id', '=', conversationId).executeTakeFirst())?.private)
    refuse(notInPrivate(request.language));
  const same = db
    .selectFrom('workspaces')
    .selectAll()
    .where((row) => row.and({ conversationId, task, configuration, folderId: folder?.id ?? null, retired: false }));
  const earlier = conversationId && (await same.orderBy('usedAt', 'desc').limit(1).executeTakeFirst());
  if (earlier) {
    const { conflicts, ...workspace } = await bringHere(context, earlier, instructions);
    if (conflicts.length === 0) return workspace;
    // Its work could never be applied, so the request starts again from the folder as it is now.
    await change(db, earlier.id).set({ retired: true }).execute();
  }

  const seed = json(checkpoint ? (await findCheckpoint(db, checkpoint)).files : await linkedFiles(db, task));
  const values = { id: randomUUID(), conversationId, task, configuration, folderId: folder?.id, hostId, seed };
  const row = await db.insertInto('workspaces').values(values).returningAll().executeTakeFirstOrThrow();
  try {
    const { conflicts: _none, ...workspace } = await bringHere(context, row, instructions);
    return { ...workspace, reused: false };
  } catch (error) {
    await removeWorkspace(context, row.id);
    throw error;
  } finally {
    context.onChange('workspaces');
  }
}

/** The row of a workspace whose files are about to be read on this host. */
export async function requireHere(context: Context, given: string): Promise<WorkspaceRow> {
  const row = await findWorkspace(context.db, given);
  if (await isHere(context, row)) return row;
  const [conflict] = (await bringHere(context, row)).conflicts;
  if (conflict) refuse(`${conflict} has changed in the folder since this workspace changed it.`);
  return { ...row, hostId: context.hostId };
}

/** Stores a workspace's changes with their contents, so that they outlive this host's disk. */
export async function saveWorkspace(context: Context, { id }: WorkspaceRow): Promise<Omit<Scan, 'files'>> {
  const { db, disk, hostId } = context;
  const base = baseOf(context, id);
  const found = await disk('scanChanges', base);
  const { changes } = found;
  const workDigest = digestOfWork(changes);
  const mine = change(db, id).where('hostId', '=', hostId);
  // Work that is too large to store is unapplied all the same.
  await mine.set({ workDigest }).execute();
  const sizes = changes.map(({ after }) => after ?? { size: 0 });
  requireWithinLimit('change', sizes);
  await storeBlobs(db, await disk('readWorkspace', { base, files: await unstored(db, filesOf(changes, 'after')) }));
  await mine.set({ work: json(changes), saved: true }).execute();
  context.onChange('workspaces');
  return found;
}

export async function markUnsaved(db: Db, id: string): Promise<void> {
  await change(db, id).set({ saved: false }).execute();
}

export async function markReleased(db: Db, id: string, work: Change[]): Promise<void> {
  await change(db, id)
    .set({ releasedDigest: digestOfChanges(work) })
    .execute();
}

export async function removeWorkspace(context: Context, id: string): Promise<void> {
  await context.disk('removeWorkspace', baseOf(context, id));
  await context.db.deleteFrom('workspaces').where('id', '=', id).execute();
  context.onChange('workspaces');
}
