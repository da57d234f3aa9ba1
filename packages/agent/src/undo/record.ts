import { randomUUID } from 'node:crypto';
import { type RawBuilder, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import { DAY_MS } from '#runtime/durations';
import { type RowChange, rowOf } from './hooks.ts';
import { noteChanges } from './notes.ts';

export const UNDO_MS = DAY_MS;
export const MAX_RECORDS = 200;
/** As long as the rest of a private turn's text is held. */
const PRIVATE_MS = 3_600_000;

export type RecordState = 'held' | 'private' | 'unchanged' | 'too-large' | 'expired' | 'erased';

/** What a change belongs to. */
export interface Origin {
  turnId: string;
  /** Its receipt's, if it has one. */
  id?: string;
  /** What happened, for a change that has no receipt. */
  say?: string;
  isPrivate?: boolean;
  /** It also did something that no row holds. */
  isPartial?: boolean;
  /** The conversation that it took the user to. */
  movedTo?: string;
}

/** An entry counts only while its record is `private`, so one whose transaction was rolled back is never read. */
const inMemory = new LRUCache<string, RowChange[]>({ max: MAX_RECORDS, ttl: PRIVATE_MS, ttlAutopurge: true });

const MIGRATIONS = sql`(select count(*) from kysely_migration)`;

/** What a private conversation set up may be cancelled in any other, and its words must still go with it. */
async function touchesPrivate(tx: Db, changes: RowChange[]): Promise<boolean> {
  const ids = [...new Set(changes.flatMap((change) => rowOf(change).conversation_id ?? []))];
  if (ids.length === 0) return false;
  return (await sql`select from conversations where id = any (${ids}::uuid[]) and private`.execute(tx)).rows.length > 0;
}

async function stateOf(tx: Db, { isPrivate, movedTo }: Origin, changes?: RowChange[]): Promise<RecordState> {
  if (!changes) return 'too-large';
  if (changes.length === 0 && !movedTo) return 'unchanged';
  return isPrivate || (await touchesPrivate(tx, changes)) ? 'private' : 'held';
}

/** Erases the text of the records that a condition on `undo_records` picks, and returns their ids. */
export async function dropRecords(db: Db, state: 'expired' | 'erased', which: RawBuilder<unknown>): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    update undo_records set state = ${state}, changes = null, say = null
    where state in ('held', 'private') and (${which}) returning id`.execute(db);
  for (const { id } of rows) inMemory.delete(id);
  return rows.map(({ id }) => id);
}

/** Erases the records that hold a row of the table with these values, and the private ones, which SQL cannot look into. */
export async function eraseRecordsOf(tx: Db, table: string, values: object): Promise<void> {
  const holding = ['before', 'after'].map((side) => sql`changes @> ${json([{ table, [side]: values }])}::text::jsonb`);
  await dropRecords(tx, 'erased', sql`state = 'private' or ${sql.join(holding, sql` or `)}`);
}

/** Erases the records that are too old, too many, or from before a migration. */
export async function expireRecords(db: Db, now: Date): Promise<void> {
  const kept = sql`select position from undo_records where state in ('held', 'private') order by position desc`;
  const isDue = sql`at < ${new Date(now.getTime() - UNDO_MS)} or migrations <> ${MIGRATIONS}
    or position <= (${kept} offset ${sql.lit(MAX_RECORDS)} limit 1)`;
  await dropRecords(db, 'expired', isDue);
}

/** Stores what `noteChanges` returned. */
export async function keepChanges(tx: Db, origin: Origin, changes?: RowChange[]): Promise<void> {
  const { id = randomUUID(), turnId, say = null, isPartial = false, movedTo = null } = origin;
  const state = await stateOf(tx, origin, changes);
  if (state === 'private') inMemory.set(id, changes);
  const [images, words] = state === 'held' ? [json(changes), say] : [null, null];
  await sql`
    insert into undo_records (id, turn_id, state, changes, say, is_partial, moved_to, migrations, at)
    values (${id}, ${turnId}, ${state}, ${images}::text::jsonb, ${words}, ${isPartial}, ${movedTo}, ${MIGRATIONS},
      ${new Date()})`.execute(tx);
}

/** Runs work in the caller's transaction, and stores how to undo it there too. A built-in tool's work is recorded already. */
export async function recordChange<T>(tx: Db, origin: Origin, work: () => Promise<T>): Promise<T> {
  const { result, changes } = await noteChanges(tx, work);
  await keepChanges(tx, origin, changes);
  return result;
}

/** Whether the images of a private record are in this process. */
export const isInMemory = (id: string): boolean => inMemory.has(id);

/** A record's changes, unless they have gone. It is kept from being erased until the transaction ends. */
export async function readChanges(tx: Db, id: string): Promise<RowChange[] | undefined> {
  const { rows } = await sql<{ state: RecordState; changes: RowChange[] | null }>`
    select state, changes from undo_records where id = ${id} for no key update`.execute(tx);
  return rows[0]?.state === 'private' ? inMemory.get(id) : (rows[0]?.changes ?? undefined);
}
