import { type Selectable, sql } from 'kysely';
import type { Db } from '#db/database';
import type { Tables } from '#db/tables';
import { type SaysoError, usageError } from '#protocol/index';
import type { Outline, Program, Standing } from './outline.ts';
import './tables.ts';

export type Head = Selectable<Tables['stores']>;

/** A Store's row, with the outlines of the revisions that it points to. */
export interface StoreRecord extends Head, Omit<Standing, 'removed'> {
  latestOutline: Outline | null;
  previousOutline: Outline | null;
  removedOutline: Outline | null;
}

/** The newest receipt for a name, if it is not published yet. */
export interface Tested {
  id: string;
  store: string;
  basedOn: number | null;
  outline: Outline;
}

/** A revision that is live on this host. */
export interface Member {
  name: string;
  revision: number;
  program: Program;
}

const outlineAt = (revision: string) =>
  sql<Outline | null>`(select outline from store_revisions r where store = name and r.revision = ${sql.raw(revision)})`;

export async function readRecords(db: Db): Promise<StoreRecord[]> {
  const rows = await db
    .selectFrom('stores')
    .selectAll()
    .select([
      outlineAt('stores.revision').as('outline'),
      outlineAt('latest').as('latestOutline'),
      outlineAt('earlier[cardinality(earlier)]').as('previousOutline'),
      outlineAt("(removed ->> 'revision')::integer").as('removedOutline'),
    ])
    .orderBy('name')
    .execute();
  const holder = rows.find(({ holdsSessions }) => holdsSessions)?.name;
  return rows.map((row) => ({ ...row, holder }));
}

export async function readMembers(db: Db, heads: Head[]): Promise<Member[]> {
  if (heads.length === 0) return [];
  const { rows } = await sql<Member>`
    select store as name, revision, program from store_revisions where (store, revision) in (
      select * from unnest(${heads.map(({ name }) => name)}::text[], ${heads.map(({ revision }) => revision)}::integer[])
    )`.execute(db);
  return rows;
}

export async function readTested(db: Db): Promise<Tested[]> {
  const { rows } = await sql<Tested>`
    select * from (
      select distinct on (store) id, store, based_on, outline from store_tests order by store, position desc
    ) newest where not exists (select from store_revisions where test_id = id)`.execute(db);
  return rows;
}

export function standingOf(records: StoreRecord[], name: string): Standing {
  const none = { name, latest: null, outline: null, version: 0, holder: records[0]?.holder };
  return records.find((record) => record.name === name) ?? none;
}

export const noSuchStore = (name: string): SaysoError =>
  usageError(`There is no Store "${name}". \`sayso store list\` shows them.`);

/** The latest, unless one is named. */
export async function readRevision<Column extends 'program' | 'panel' | 'files' | 'origin' | 'outline'>(
  db: Db,
  { name, revision }: { name: string; revision?: number },
  column: Column,
): Promise<Pick<Selectable<Tables['storeRevisions']>, Column | 'revision'>> {
  const { rows } = await sql<Selectable<Tables['storeRevisions']>>`
    select revision, ${sql.ref(column)} from store_revisions
    where store = ${name} and revision = coalesce(${revision ?? null}, (select latest from stores where name = ${name}))`.execute(
    db,
  );
  if (rows[0]) return rows[0];
  throw revision ? usageError(`There is no revision ${revision} of a Store "${name}".`) : noSuchStore(name);
}

/** Holds the row until the transaction ends. It makes one for a new name. */
export function lockHead(tx: Db, name: string): Promise<Head> {
  return tx
    .insertInto('stores')
    .values({ name })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returningAll()
    .executeTakeFirstOrThrow();
}
