import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type Kysely, sql } from 'kysely';
import { type Migration, Migrator } from 'kysely/migration';
import { SaysoError } from '#protocol/errors';
import { packagePath } from '#runtime/package-path';

function migration(file: string): Migration {
  // One block, because a prepared statement cannot hold several.
  const script = (): string => `do $file$ begin ${readFileSync(packagePath('migrations', file), 'utf8')} end $file$`;
  return { up: async (db) => void (await sql.raw(script()).execute(db)) };
}

/** Applies `migrations/*.sql` in one transaction, under Kysely's lock, so hosts may start together. */
export async function migrate<Tables>(db: Kysely<Tables>): Promise<void> {
  const files = readdirSync(packagePath('migrations')).filter((file) => file.endsWith('.sql'));
  const migrations = Object.fromEntries(files.map((file) => [basename(file, '.sql'), migration(file)]));

  // The migrator inspects the whole catalogue first, which a start with nothing to do need not wait for.
  const applied = await sql<{ name: string }>`select name from kysely_migration`.execute(db).catch(() => undefined);
  if (applied?.rows.some(({ name }) => !(name in migrations))) {
    throw new SaysoError('database', 'A newer version of Sayso has used this database. Update Sayso to open it.');
  }
  if (applied?.rows.length === files.length) return;

  const provider = { getMigrations: async () => migrations };
  const { error } = await new Migrator({ db, provider, allowUnorderedMigrations: true }).migrateToLatest();
  if (error) throw error;
}
