import { sql } from 'kysely';
import type { Db } from '#db/database';
import type { Preference } from '#protocol/stores';
import { refuse } from '../limits.ts';
import type { Overlay } from './overlay.ts';

const SHOWN_KEYS = 3;

/** Where the rows are kept as a migration left them, so that what was entered afterwards can be told apart. */
export const asMigrated = (version: number): number => -version;

/** A key that was changed after a migration, which a rollback then undid. Null is no value. */
export interface Shelved {
  key: string;
  before: string | null;
  after: string | null;
}

export async function readShelf(db: Db, { store, version }: { store: string; version: number }): Promise<Shelved[]> {
  const rowsOf = (one: number) => sql`(select key, value from store_data where store = ${store} and version = ${one})`;
  const { rows } = await sql<Shelved>`
    select key, migrated.value as before, used.value as after
    from ${rowsOf(asMigrated(version))} migrated full join ${rowsOf(version)} used using (key)
    where migrated.value is distinct from used.value order by key`.execute(db);
  return rows;
}

export interface Restoration {
  shelf: Shelved[];
  /** If the migration is another now, no shelved value is known to have the right shape. */
  isSameMigration: boolean;
  prefer?: Preference;
}

/** Puts shelved changes back into newly migrated data. Where that would lose a value, only the user may choose. */
export async function restore(data: Overlay, { shelf, isSameMigration, prefer }: Restoration): Promise<void> {
  const clashes: string[] = [];
  for (const { key, before, after } of shelf) {
    const now = (await data.get(key)) ?? null;
    if (now === after) continue;
    if (prefer === 'shelved' || (isSameMigration && now === before)) data.set(key, after);
    else clashes.push(JSON.stringify(key));
  }
  if (clashes.length === 0 || prefer) return;
  const more = clashes.length > SHOWN_KEYS ? ` and ${clashes.length - SHOWN_KEYS} more` : '';
  const why = isSameMigration ? 'the same keys have been changed since' : 'its migration has been rewritten since';
  refuse(
    `A rollback shelved changes to ${clashes.slice(0, SHOWN_KEYS).join(', ')}${more}, and ${why}. ` +
      'Choose which values to keep, with `--prefer shelved` or `--prefer current`.',
  );
}
