import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { sql } from 'kysely';
import { SaysoError } from '#protocol/index';
import { packagePath } from '#runtime/package-path';
import { pollUntil } from '#runtime/promises';
import type { Db } from './tables.ts';

const LOCK = sql`hashtext('sayso migrations')`;

/** Runs before a database that holds data is migrated. What it returns is called if the migration is rolled back. */
export type BeforeMigration = (db: Db) => Promise<() => Promise<void>>;

export function knownMigrations(): string[] {
  const files = readdirSync(packagePath('migrations')).filter((file) => file.endsWith('.sql'));
  return files.map((file) => basename(file, '.sql')).sort();
}

export const migrationText = (name: string): string => readFileSync(packagePath('migrations', `${name}.sql`), 'utf8');

/** Tells what the migrations made from whatever else a person has put in the same schema. */
export function madeBySayso(): (name: string) => boolean {
  const making = /\b(?:create (?:or replace |unlogged |materialized )?\w+(?: if not exists)?|rename to) (\w+)/gi;
  const names = knownMigrations().flatMap((name) => [...migrationText(name).matchAll(making)].map(([, made]) => made));
  return (name) => names.includes(name) || name.startsWith('kysely_migration');
}

export function isFromNewerVersion(applied: string[]): boolean {
  const known = knownMigrations();
  return applied.some((name) => !known.includes(name));
}

export async function hasTable(db: Db, name: string): Promise<boolean> {
  return (await sql`select where to_regclass(${name}) is not null`.execute(db)).rows.length > 0;
}

export async function appliedMigrations(db: Db): Promise<string[]> {
  if (!(await hasTable(db, 'kysely_migration'))) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name).sort();
}

export function pendingAfter(applied: string[]): string[] {
  if (isFromNewerVersion(applied)) {
    throw new SaysoError(
      'database',
      'A newer version of Sayso has used this database. Update Sayso to open it, or go back with `sayso restore`: the backup from before the update is in the `backups` folder of the home.',
    );
  }
  return knownMigrations().filter((name) => !applied.includes(name));
}

export async function applyMigrations(tx: Db, names: string[]): Promise<void> {
  await sql`set local statement_timeout = 0`.execute(tx);
  await sql`create table if not exists kysely_migration (name text primary key, timestamp text not null)`.execute(tx);
  for (const name of names) {
    // One block, because a prepared statement cannot hold several.
    await sql.raw(`do $file$ begin ${migrationText(name)} end $file$`).execute(tx);
    await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(tx);
  }
}

/** Gives `work` one connection, while no other host may change the schema. */
export function withSchemaLock<T>(db: Db, work: (connection: Db) => Promise<T>): Promise<T> {
  return db.connection().execute(async (connection) => {
    await pollUntil(async () => (await sql`select where pg_try_advisory_lock(${LOCK})`.execute(connection)).rows[0]);
    try {
      return await work(connection);
    } finally {
      // A connection that is lost has given up its lock, and `work` has the error to tell.
      await sql`select pg_advisory_unlock(${LOCK})`.execute(connection).catch(() => {});
    }
  });
}

/** Applies `migrations/*.sql` in one transaction. Of hosts that start together, one does it and the others wait. */
export async function migrate(db: Db, before?: BeforeMigration): Promise<void> {
  if (pendingAfter(await appliedMigrations(db)).length === 0) return;
  await withSchemaLock(db, async (connection) => {
    const applied = await appliedMigrations(connection);
    const pending = pendingAfter(applied);
    if (pending.length === 0) return;
    const onRollback = applied.length > 0 ? await before?.(connection) : undefined;
    await connection.transaction().execute((tx) =>
      applyMigrations(tx, pending).catch(async (error: unknown) => {
        await onRollback?.();
        throw error;
      }),
    );
  });
}
