import { sql } from 'kysely';
import type { Db } from '#db/database';

export interface Table {
  name: string;
  /** All but those that Postgres computes. */
  columns: { name: string; type: string }[];
  /** On disk, with the values that are stored out of line. */
  bytes: number;
  pages: number;
  isReadable: boolean;
}

export const IN_SCHEMA = sql`current_schema()::regnamespace`;

/** The tables of Sayso's schema. pg-boss has a schema of its own, and its jobs are made again from these. */
export async function readTables(db: Db): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname as name, pg_table_size(c.oid) as bytes, has_table_privilege(c.oid, 'select') as is_readable,
      pg_relation_size(c.oid) / current_setting('block_size')::integer as pages,
      (select json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum)
        from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '') as columns
    from pg_class c
    where relkind = 'r' and relnamespace = ${IN_SCHEMA} and relnatts > 0 and relname !~ '^kysely_migration'
    order by relname`.execute(db);
  return rows;
}

/** A server's own defaults must not change how a value is written as text, or cut a long job short. */
export async function settleSession(tx: Db): Promise<void> {
  const settings = {
    datestyle: 'ISO, MDY',
    intervalstyle: 'postgres',
    timezone: 'UTC',
    bytea_output: 'hex',
    extra_float_digits: '3',
    synchronize_seqscans: 'off',
    jit: 'off',
    statement_timeout: '0',
    idle_in_transaction_session_timeout: '10min',
  };
  await sql`select set_config(key, value, true) from json_each_text(${JSON.stringify(settings)}::text::json)`.execute(
    tx,
  );
}
