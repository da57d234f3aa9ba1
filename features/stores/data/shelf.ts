import { sql } from 'kysely';
import type { Db } from '#db/database';
import { SaysoError } from '#protocol/index';
import type { Preference, StoreClash } from '../protocol.ts';
import type { Overlay } from './overlay.ts';

const SAID_KEYS = 3;
const SHOWN_KEYS = 20;
const SHOWN_CHARACTERS = 200;

/** Where the rows are kept as a migration left them, so that what was entered afterwards can be told apart. */
export const asMigrated = (version: number): number => -version;

/** A key that was changed after a migration, which a rollback then undid. Null is no value. */
interface Shelved {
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

interface Restoration {
  shelf: Shelved[];
  /** If the migration is another now, no shelved value is known to have the right shape. */
  isSameMigration: boolean;
  prefer?: Preference;
}

/** Puts shelved changes back into newly migrated data, and returns those where that would lose a value. */
export async function restore(
  data: Overlay,
  { shelf, isSameMigration, prefer }: Restoration,
): Promise<StoreClash['values']> {
  const clashes: StoreClash['values'] = [];
  for (const { key, before, after } of shelf) {
    const now = (await data.get(key)) ?? null;
    if (now === after) continue;
    if (prefer === 'shelved' || (isSameMigration && now === before)) data.set(key, after);
    else clashes.push({ key, shelved: after, current: now });
  }
  return clashes;
}

const start = (json: string | null): string | null =>
  json && json.length > SHOWN_CHARACTERS ? `${json.slice(0, SHOWN_CHARACTERS).toWellFormed()}…` : json;

/** Only the user may choose between two values. */
export class Clash extends SaysoError {
  readonly shown: StoreClash;

  constructor(values: StoreClash['values'], isSameMigration: boolean) {
    const keys = values.slice(0, SAID_KEYS).map(({ key }) => JSON.stringify(key));
    const more = values.length > SAID_KEYS ? ` and ${values.length - SAID_KEYS} more` : '';
    const why = isSameMigration ? 'the same keys have been changed since' : 'its migration has been rewritten since';
    const say = `A rollback shelved changes to ${keys.join(', ')}${more}, and ${why}.`;
    super(
      'refused',
      `${say} Choose which values to keep, on the Stores page or with \`--prefer shelved\` or \`--prefer current\`.`,
    );
    const first = values
      .slice(0, SHOWN_KEYS)
      .map(({ key, shelved, current }) => ({ key, shelved: start(shelved), current: start(current) }));
    this.shown = { say, count: values.length, values: first };
  }
}
