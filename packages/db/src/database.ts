import { CamelCasePlugin, type Dialect, Kysely } from 'kysely';
import { embeddedDialect } from './embedded.ts';
import type { DatabaseLocation } from './location.ts';
import { type BeforeMigration, migrate } from './migrate.ts';
import { storableText } from './storable.ts';
import type { Db } from './tables.ts';
import { unusable } from './unusable.ts';

export type { Db };

const folders = new WeakMap<Db, string>();

/** Undefined for a database on a server. */
export const folderOf = (db: Db): string | undefined => folders.get(db);

export const databaseOn = (dialect: Dialect): Db =>
  new Kysely({ dialect, plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true }), storableText] });

/** Opens a database as it is, whichever version made it. Close it with `db.destroy()`. */
export async function connectDatabase(location: DatabaseLocation): Promise<Db> {
  try {
    const dialect =
      'url' in location
        ? (await import('./server.ts')).serverDialect(location.url)
        : await embeddedDialect(location.dir);
    const db = databaseOn(dialect);
    if ('dir' in location) folders.set(db, location.dir);
    return db;
  } catch (error) {
    throw unusable(location, error);
  }
}

/** Opens and migrates. Close it with `db.destroy()`. */
export async function openDatabase(location: DatabaseLocation, beforeMigration?: BeforeMigration): Promise<Db> {
  const db = await connectDatabase(location);
  try {
    await migrate(db, beforeMigration);
    return db;
  } catch (error) {
    await db.destroy();
    throw unusable(location, error);
  }
}
