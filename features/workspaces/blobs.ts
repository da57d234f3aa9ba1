import { sql } from 'kysely';
import type { Db } from '#db/database';
import type { Blobs, Version } from './version.ts';

/** Each statement is short, because the embedded database has one connection, which a turn may be waiting for. */
const BATCH = { blobs: 500, bytes: 2_000_000 };

function* batches<Item>(items: Iterable<Item>, sizeOf: (item: Item) => number): Generator<Item[]> {
  let [batch, bytes]: [Item[], number] = [[], 0];
  for (const item of items) {
    batch.push(item);
    bytes += sizeOf(item);
    if (batch.length < BATCH.blobs && bytes < BATCH.bytes) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

const digestsOf = (versions: Version[]): string[] => versions.map(({ digest }) => digest);

/** Those whose contents are not stored. The others' are safe from collection for a while. */
export async function unstored<File extends Version>(db: Db, files: File[]): Promise<File[]> {
  const stored = new Set<string>();
  for (const batch of batches(files, () => 0)) {
    const touch = db.updateTable('blobs').set({ neededAt: sql`now()` }).where('digest', 'in', digestsOf(batch));
    for (const { digest } of await touch.returning('digest').execute()) stored.add(digest);
  }
  return files.filter(({ digest }) => !stored.has(digest));
}

export async function storeBlobs(db: Db, blobs: Blobs): Promise<void> {
  for (const batch of batches(blobs, ([, bytes]) => bytes.length)) {
    await db
      .insertInto('blobs')
      .values(batch.map(([digest, bytes]) => ({ digest, bytes })))
      .onConflict((conflict) => conflict.column('digest').doUpdateSet({ neededAt: sql`now()` }))
      .execute();
  }
}

export async function loadBlobs(db: Db, versions: Version[]): Promise<Blobs> {
  const blobs: Blobs = new Map();
  for (const batch of batches(versions, ({ size }) => size)) {
    const rows = await db
      .selectFrom('blobs')
      .select(['digest', 'bytes'])
      .where('digest', 'in', digestsOf(batch))
      .execute();
    for (const { digest, bytes } of rows) blobs.set(digest, bytes);
  }
  return blobs;
}

export async function collectBlobs(db: Db): Promise<void> {
  await sql`
    with changes as (
      select jsonb_array_elements(changes) as change from proposals
      union all select jsonb_array_elements(work) from workspaces
    ), named as (
      select change #>> '{before,digest}' as digest from changes
      union select change #>> '{after,digest}' from changes
      union select jsonb_array_elements(seed) ->> 'digest' from workspaces
      union select jsonb_array_elements(files) ->> 'digest' from checkpoints
    )
    delete from blobs
    where needed_at < now() - interval '1 day' and not exists (select from named where named.digest = blobs.digest)`.execute(
    db,
  );
}
