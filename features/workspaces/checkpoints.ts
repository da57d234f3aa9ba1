import { sql } from 'kysely';
import type { Db } from '#db/database';
import { refuse } from '#protocol/index';
import { storeBlobs, unstored } from './blobs.ts';
import { startingWith, theOnly } from './by-prefix.ts';
import { baseOf, type Context } from './context.ts';
import type { Publication } from './disk/outbox.ts';
import { requireWithinLimit } from './limits.ts';
import type { Checkpoint } from './protocol.ts';
import { digestOfFiles, type FileVersion } from './version.ts';

export async function listCheckpoints(db: Db, digest?: string): Promise<Checkpoint[]> {
  const rows = await db
    .selectFrom('checkpoints')
    .select(['digest', 'name', 'fileCount', 'bytes', 'createdAt'])
    .select(
      sql<string[]>`array(select task from checkpoint_links l where l.digest = checkpoints.digest order by task)`.as(
        'tasks',
      ),
    )
    .$if(digest !== undefined, (query) => query.where('digest', '=', digest ?? ''))
    .orderBy('createdAt', 'desc')
    .execute();
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

const newestNamed = (db: Db, name: string) =>
  db
    .selectFrom('checkpoints')
    .select(['digest', 'files'])
    .where('name', '=', name)
    .orderBy('createdAt', 'desc')
    .limit(1)
    .executeTakeFirst();

/** The newest of this name, or else the one whose digest begins so. */
export async function findCheckpoint(db: Db, given: string): Promise<{ digest: string; files: FileVersion[] }> {
  const byDigest = db
    .selectFrom('checkpoints')
    .select(['digest', 'files'])
    .where('digest', 'like', startingWith(given));
  return (await newestNamed(db, given)) ?? theOnly(await byDigest.limit(2).execute(), 'checkpoint', given);
}

export async function linkedFiles(db: Db, task: string): Promise<FileVersion[]> {
  const linked = db.selectFrom('checkpointLinks as link').innerJoin('checkpoints', 'checkpoints.digest', 'link.digest');
  return (await linked.select('files').where('task', '=', task).executeTakeFirst())?.files ?? [];
}

/** A null digest unlinks the task. */
export async function linkCheckpoint(db: Db, task: string, digest: string | null): Promise<void> {
  if (!digest) return void (await db.deleteFrom('checkpointLinks').where('task', '=', task).execute());
  const link = db.insertInto('checkpointLinks').values({ task, digest });
  await link.onConflict((conflict) => conflict.column('task').doUpdateSet({ digest })).execute();
}

/** The contents are committed first, and then the row that names them. Doing it twice does no harm. */
export async function finishPublication(
  context: Context,
  workspaceId: string,
  publication: Publication,
): Promise<void> {
  const { digest, name, task, files, blobs } = publication;
  await storeBlobs(context.db, blobs);
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  await context.db.transaction().execute(async (tx) => {
    await tx
      .insertInto('checkpoints')
      .values({ digest, name, files: JSON.stringify(files), fileCount: files.length, bytes })
      .onConflict((conflict) => conflict.column('digest').doUpdateSet({ name, createdAt: sql`now()` }))
      .execute();
    if (task) await linkCheckpoint(tx, task, digest);
  });
  await context.disk('unpost', baseOf(context, workspaceId));
  context.onChange('workspaces');
}

export async function publishCheckpoint(
  context: Context,
  { workspaceId, files, name, task }: { workspaceId: string; files: FileVersion[]; name: string; task?: string },
): Promise<Checkpoint> {
  const { db, disk } = context;
  if (files.length === 0) refuse('There is no file to keep.');
  requireWithinLimit('checkpoint', files);
  const [base, digest] = [baseOf(context, workspaceId), digestOfFiles(files)];
  // What the last checkpoint of this name has is stored, so only the rest is asked about.
  const stored = new Set((await newestNamed(db, name))?.files.map((file) => file.digest));
  const others = files.filter((file) => !stored.has(file.digest));
  const missing = await unstored(db, others);
  const publication = { digest, name, task, files, blobs: await disk('readWorkspace', { base, files: missing }) };
  await disk('post', { base, publication });
  await finishPublication(context, workspaceId, publication);
  return theOnly(await listCheckpoints(db, digest), 'checkpoint', digest);
}

export async function removeCheckpoint({ db, onChange }: Context, given: string): Promise<void> {
  const { digest, files } = await findCheckpoint(db, given);
  // A publication under way may be counting on its contents.
  await unstored(db, files);
  await db.deleteFrom('checkpoints').where('digest', '=', digest).execute();
  onChange('workspaces');
}
