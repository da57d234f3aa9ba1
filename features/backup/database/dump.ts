import { type RawBuilder, sql } from 'kysely';
import type { Db } from '#db/database';
import { appliedMigrations, madeBySayso } from '#db/migrate';
import type { Manifest } from '../format.ts';
import { readTables, settleSession, type Table } from './catalogue.ts';

const PAGE_BYTES = 2 ** 20;
const SIZES_AT_ONCE = 5000;
/** The quotation marks and commas, and what a number or a time gains as text. */
const BYTES_PER_VALUE = 16;

/** What is needed, beside the rows, to make a database again. */
export type Outline = Pick<Manifest, 'migrations' | 'tables' | 'sequences'>;

/** Some rows of one table: a JSON array of arrays, with each value as Postgres writes it in text. */
export interface Page {
  table: string;
  rows: string;
}

export interface Dump {
  outline: Outline;
  /** The size of the tables on disk. A page's `done` counts towards it. */
  bytes: number;
  pages: AsyncIterable<Page & { done: number }>;
}

/** Neither function reads a value that is stored out of line. */
function sizeOf({ name, type }: Table['columns'][number]): RawBuilder<number> {
  const measure = type === 'text' || type === 'bytea' ? sql`octet_length` : sql`pg_column_size`;
  return sql`coalesce(${measure}(${sql.id(name)}), 0)::bigint + ${sql.lit(BYTES_PER_VALUE)}`;
}

/** Cuts a table into runs of neighbouring rows by size, since one row may be a word and the next a whole file. */
async function* runsOf(tx: Db, { name, columns }: Table): AsyncGenerator<{ first: string; last: string }> {
  await sql`
    declare sizes no scroll cursor for
    select ctid::text as place, ${sql.join(columns.map(sizeOf), sql` + `)} as bytes from only ${sql.id(name)}`.execute(
    tx,
  );
  for (let isDone = false; !isDone; ) {
    const { rows } = await sql<{ place: string; bytes: number }>`fetch ${sql.lit(SIZES_AT_ONCE)} from sizes`.execute(
      tx,
    );
    let first: string | undefined;
    let held = 0;
    for (const [index, { place, bytes }] of rows.entries()) {
      first ??= place;
      held += bytes;
      if (held < PAGE_BYTES && index < rows.length - 1) continue;
      yield { first, last: place };
      [first, held] = [undefined, 0];
    }
    isDone = rows.length < SIZES_AT_ONCE;
  }
  await sql`close sizes`.execute(tx);
}

async function* pagesOf(tx: Db, tables: Table[]): Dump['pages'] {
  let before = 0;
  for (const table of tables) {
    const values = sql.join(table.columns.map(({ name }) => sql`${sql.id(name)}::text`));
    for await (const { first, last } of runsOf(tx, table)) {
      const { rows } = await sql<{ page: string }>`
        select json_agg(array[${values}])::text as page from only ${sql.id(table.name)}
        where ctid between ${first}::text::tid and ${last}::text::tid`.execute(tx);
      const share = Math.min(1, Number.parseInt(last.slice(1), 10) / Math.max(1, table.pages));
      yield { table: table.name, rows: rows[0]?.page ?? '[]', done: before + share * table.bytes };
    }
    before += table.bytes;
  }
}

/**
 * Gives `use` the database as of one moment, or `only` some of its tables. It holds a connection throughout, and blocks no
 * writer on a server.
 */
export function dumpDatabase<T>(db: Db, use: (dump: Dump) => Promise<T>, only?: string[]): Promise<T> {
  const snapshot = db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only');
  return snapshot.execute(async (tx) => {
    await settleSession(tx);
    const isOurs = madeBySayso();
    const tables = (await readTables(tx)).filter(
      ({ name, isReadable }) => only?.includes(name) ?? (isReadable || isOurs(name)),
    );
    // A table that a migration rewrote would look empty to this snapshot.
    for (const { name } of tables) await sql`lock table ${sql.id(name)} in access share mode`.execute(tx);
    const { rows: sequences } = await sql<Outline['sequences'][number]>`
      select sequencename as name, last_value::text as last from pg_sequences
      where schemaname = current_schema() and last_value is not null`.execute(tx);
    // With no statistics, the planner would read the whole table for each page.
    await sql`set local enable_seqscan = off`.execute(tx);
    return use({
      outline: {
        migrations: await appliedMigrations(tx),
        tables: tables.map(({ name, columns }) => ({ name, columns: columns.map((column) => column.name) })),
        sequences,
      },
      bytes: tables.reduce((sum, { bytes }) => sum + bytes, 0),
      pages: pagesOf(tx, tables),
    });
  });
}
