import { CamelCasePlugin, Kysely } from 'kysely';
import { messageOf, SaysoError } from '#protocol/errors';
import { embeddedDialect } from './embedded.ts';
import { migrate } from './migrate.ts';
import { storableText } from './storable.ts';
import type { Tables } from './tables.ts';

/** The database or a transaction on it. Names are camelCase here and snake_case in SQL. */
export type Db = Kysely<Tables>;

/** A Postgres server, or the folder of an embedded one. */
export type DatabaseLocation = { url: string } | { dir: string };

function explain(location: DatabaseLocation, error: unknown): string {
  const cause = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  if ('dir' in location) return `The database in ${location.dir} cannot be opened (${cause}).`;
  const advice = cause.includes('"vector"') ? 'Install pgvector on it' : 'Check SAYSO_DATABASE_URL and the server';
  return `The Postgres server cannot be used (${cause}). ${advice}.`;
}

/** Opens and migrates. Close it with `db.destroy()`. */
export async function openDatabase(location: DatabaseLocation): Promise<Db> {
  let db: Db | undefined;
  try {
    const dialect =
      'url' in location
        ? (await import('./server.ts')).serverDialect(location.url)
        : await embeddedDialect(location.dir);
    db = new Kysely({ dialect, plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true }), storableText] });
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    throw error instanceof SaysoError && error.code === 'database'
      ? error
      : new SaysoError('database', explain(location, error), { cause: error });
  }
}
