import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import type { Row, RowChange, UndoHooks } from './hooks.ts';

/** Of the images of one change, as JSON. */
export const MAX_NOTED_BYTES = 2_000_000;

/** Puts the trigger on each declared table that lacks it. */
export async function watchTables(db: Db, features: readonly { undo?: UndoHooks }[]): Promise<void> {
  const tables = features.flatMap(({ undo }) => Object.keys(undo?.tables ?? {}));
  await sql`select undo_watch(${tables}::text[])`.execute(db);
}

/** One change for each row, from its first image to its last. A row that ends as it began is left out. */
export function netChanges(notes: RowChange[], keys: Record<string, string[]>): RowChange[] {
  const byRow = new Map<string, RowChange>();
  function changeOf(table: string, row: Row, before: Row | null): RowChange {
    const key = JSON.stringify([table, keys[table]?.map((column) => row[column])]);
    const change = byRow.get(key) ?? { table, before, after: null };
    byRow.set(key, change);
    return change;
  }
  for (const { table, before, after } of notes) {
    if (before) changeOf(table, before, before).after = null;
    if (after) changeOf(table, after, null).after = after;
  }
  return [...byRow.values()].filter(({ before, after }) => !isDeepStrictEqual(before, after));
}

/**
 * Runs work in the caller's transaction, and returns what it did to the declared tables. `changes` is undefined if that
 * was too much to note. Calls do not nest.
 */
export async function noteChanges<T>(tx: Db, work: () => Promise<T>): Promise<{ result: T; changes?: RowChange[] }> {
  await sql`
    select set_config('sayso.undo_used', '0', true), set_config('sayso.undo_room', ${`${MAX_NOTED_BYTES}`}, true)
  `.execute(tx);
  const result = await work();
  const { rows } = await sql<{ notes: RowChange[] | null; keys: Record<string, string[]> }>`
    select notes, (
      select jsonb_object_agg(name, undo_key(name))
      from (select distinct note ->> 'table' as name from jsonb_array_elements(notes) note) noted) as keys
    from undo_take_notes() notes`.execute(tx);
  const [taken] = rows;
  return { result, changes: taken?.notes ? netChanges(taken.notes, taken.keys) : undefined };
}
