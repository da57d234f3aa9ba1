import { sql } from 'kysely';
import type { Db } from '#db/database';

/** A rewrite holds the embedded database's one connection, so one that nobody asked for is kept short. */
const MAX_UNASKED_BYTES = 32 * 2 ** 20;

/** The newest erasure that may still be in the files, if there is one. */
export async function lastUnscrubbed(db: Db): Promise<number | undefined> {
  return (await db.selectFrom('memoryErasures').select('id').orderBy('id', 'desc').executeTakeFirst())?.id;
}

export async function isEmbedded(db: Db): Promise<boolean> {
  const { rows } = await sql<{ version: string }>`select version()`.execute(db);
  return rows[0]?.version.includes('PGlite') ?? false;
}

/** The log holds every row as it was written, and so do the old segments that Postgres keeps to use again. */
async function dropLog(db: Db): Promise<void> {
  const { rows } =
    await sql`select from pg_ls_waldir() where name >= pg_walfile_name(pg_current_wal_insert_lsn())`.execute(db);
  await sql`set wal_recycle = off`.execute(db);
  try {
    for (const _segment of rows) {
      // A switch needs something to have been logged since the last one.
      await sql`select pg_logical_emit_message(false, 'sayso', ''), pg_switch_wal()`.execute(db);
    }
    await sql`checkpoint`.execute(db);
  } finally {
    await sql`reset wal_recycle`.execute(db);
  }
}

/**
 * An erased row stays in its table's file until the table is written anew. This rewrites the tables, one at a time, and
 * drops the embedded database's log. Without `everything`, large tables are only vacuumed. An abort leaves it to do again.
 */
export async function scrub(
  db: Db,
  { everything, signal }: { everything: boolean; signal: AbortSignal },
): Promise<void> {
  const upTo = await lastUnscrubbed(db);
  const { rows: tables } = await sql<{ name: string; small: boolean }>`
    select relname as name, pg_total_relation_size(oid) <= ${MAX_UNASKED_BYTES} as small from pg_class
    where relkind = 'r' and relnamespace = current_schema()::regnamespace and pg_relation_size(oid) > 0`.execute(db);
  for (const { name, small } of tables) {
    signal.throwIfAborted();
    await sql`vacuum (full ${sql.lit(small || everything)}) ${sql.id(name)}`.execute(db);
  }
  signal.throwIfAborted();
  if (await isEmbedded(db)) await dropLog(db);
  if (upTo !== undefined) await db.deleteFrom('memoryErasures').where('id', '<=', upTo).execute();
}
