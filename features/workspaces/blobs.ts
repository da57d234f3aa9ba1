import { isUtf8 } from 'node:buffer';
import { sql } from 'kysely';
import type { Sought } from '#agent/index';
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

const digestsOf = (versions: Pick<Version, 'digest'>[]): string[] => versions.map(({ digest }) => digest);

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

export async function loadBlobs(db: Db, versions: Pick<Version, 'digest' | 'size'>[]): Promise<Blobs> {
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

/** Deletes the old contents that nothing names, or else those of `only` that nothing names, however new. */
export async function collectBlobs(db: Db, only?: string[]): Promise<void> {
  const isDue = only ? sql`digest = any (${only}::text[])` : sql`needed_at < now() - interval '1 day'`;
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
    where ${isDue} and not exists (select from named where named.digest = blobs.digest)`.execute(db);
}

/** The stored texts that `mayMention` lets through, by their digests. */
export async function textsLike({ db, mayMention }: Sought): Promise<Map<string, string>> {
  // Postgres fails on converting what is not UTF-8, so it is first asked for what has no byte outside ASCII, and the
  // rest is checked here.
  const { rows } = await sql<{ digest: string; size: number; isAscii: boolean }>`
    select digest, length(bytes) as size, octet_length(convert_from(bytes, 'LATIN1')) = length(bytes) as is_ascii
    from blobs where position('\\x00'::bytea in bytes) = 0`.execute(db);
  const texts = new Map<string, string>();
  for (const batch of batches(rows, ({ size }) => size)) {
    const others = await loadBlobs(
      db,
      batch.filter(({ isAscii }) => !isAscii),
    );
    const valid = digestsOf(
      batch.filter(({ digest, isAscii }) => isAscii || isUtf8(others.get(digest) ?? Buffer.alloc(0))),
    );
    const like = await sql<{ digest: string; text: string }>`
      with texts as materialized (
        select digest, convert_from(bytes, 'UTF8') as text from blobs where digest = any (${valid}::text[]))
      select * from texts where ${mayMention(sql`text`)}`.execute(db);
    for (const { digest, text } of like.rows) texts.set(digest, text);
  }
  return texts;
}
