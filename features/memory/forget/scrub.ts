import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import { madeBySayso } from '#db/migrate';

/** A table is out of use while it is rewritten. For one up to this size, that is hardly noticed. */
const MAX_SMALL_BYTES = 32 * 2 ** 20;
/** How long a server's other transactions are waited for. */
const PATIENCE = { tries: 30, ms: 100 };

interface Table {
  name: string;
  isSmall: boolean;
  /** Postgres's statistics quote some of its values. */
  isSampled: boolean;
}

interface Scrubbing {
  /** Leaves the tables for which turns would have to wait. */
  onlySmall?: boolean;
  /** Which erasures each table has been rewritten after. Pass the same map again to go on from where a run stopped. */
  progress?: Map<string, string>;
  signal?: AbortSignal;
}

/** `large` tables were left as asked. A database that is `in-use` has a long transaction, and needs another try. */
type Scrubbed = 'done' | 'large' | 'in-use';

/** Whether an erasure may still be in the files. */
export async function hasUnscrubbed(db: Db): Promise<boolean> {
  return (await db.selectFrom('memoryErasures').select('id').limit(1).executeTakeFirst()) !== undefined;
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

async function patiently(attempt: () => Promise<boolean>, signal?: AbortSignal): Promise<boolean> {
  for (let tries = 0; tries < PATIENCE.tries; tries++) {
    signal?.throwIfAborted();
    if (await attempt()) return true;
    await sleep(PATIENCE.ms);
  }
  return false;
}

/** A rewrite copies the old rows that some transaction or replica may still see. This is whether none is that old. */
async function isSeenByAll(db: Db, transactions: string[]): Promise<boolean> {
  const { rows } = await sql`
    select from unnest(${transactions}::text[]::xid[]) erasing, (
      select unnest(array[backend_xmin, backend_xid]) as needed from pg_stat_activity
      where datname is null or datname = current_database()
      union all select xmin from pg_replication_slots) readers
    where age(needed) >= age(erasing) limit 1`.execute(db);
  return rows.length === 0;
}

/** False if the table is in use. It never queues for the lock, because every other query would queue behind it. */
async function rewrite(db: Db, { name, isSampled }: Omit<Table, 'isSmall'>): Promise<boolean> {
  const file = async (): Promise<string | undefined> =>
    (await sql<{ id: string }>`select pg_relation_filenode(quote_ident(${name}))::text as id`.execute(db)).rows[0]?.id;
  const before = await file();
  await sql`vacuum (full, skip_locked, analyze ${sql.lit(isSampled)}) ${sql.id(name)}`.execute(db);
  return (await file()) !== before;
}

/** The old samples stay in the statistics' own table. Only the database's owner may rewrite it, and others are ignored. */
async function dropSamples(db: Db, signal?: AbortSignal): Promise<void> {
  const { rows } = await sql<{ id: string }>`select pg_current_xact_id()::xid::text as id`.execute(db);
  await patiently(() => isSeenByAll(db, [rows[0]?.id ?? '0']), signal);
  await patiently(() => rewrite(db, { name: 'pg_statistic', isSampled: false }), signal);
}

/**
 * An erased row stays in its table's file until the table is written anew. This rewrites the tables, one at a time, and
 * drops the embedded database's log. Unless it is done, the erasures stay on record for another run.
 */
export async function scrub(db: Db, { onlySmall, progress = new Map(), signal }: Scrubbing = {}): Promise<Scrubbed> {
  const { rows: erasures } = await sql<{ id: number; transaction: string }>`
    select id, xmin::text as transaction from memory_erasures order by id`.execute(db);
  const ids = erasures.map(({ id }) => id);
  const embedded = await isEmbedded(db);
  const transactions = erasures.map(({ transaction }) => transaction);
  if (!embedded && !(await patiently(() => isSeenByAll(db, transactions), signal))) return 'in-use';

  // A server may have emptied a table's file by itself, and left its indexes as they were.
  const { rows: tables } = await sql<Table>`
    select relname as name, pg_total_relation_size(oid) <= ${MAX_SMALL_BYTES} as is_small,
      exists (select from pg_stats where schemaname = current_schema() and tablename = relname) as is_sampled
    from pg_class where relkind = 'r' and relnamespace = current_schema()::regnamespace
      and pg_has_role(relowner, 'usage') and (pg_relation_size(oid) > 0 or ${!embedded})
    order by pg_total_relation_size(oid)`.execute(db);
  const isOurs = madeBySayso();
  let outcome: Scrubbed = 'done';
  for (const table of tables.filter(({ name }) => isOurs(name) && progress.get(name) !== ids.join())) {
    if (onlySmall && !table.isSmall) outcome = 'large';
    else if (await patiently(() => rewrite(db, table), signal)) progress.set(table.name, ids.join());
    else return 'in-use';
  }
  signal?.throwIfAborted();
  if (embedded) await dropLog(db);
  else if (tables.some(({ isSampled }) => isSampled)) await dropSamples(db, signal);
  if (outcome === 'done') await sql`delete from memory_erasures where id = any (${ids}::bigint[])`.execute(db);
  return outcome;
}
