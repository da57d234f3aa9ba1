import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import {
  Conflict,
  type Row,
  type RowChange,
  rowOf,
  type TableRules,
  type UndoContext,
  type UndoHooks,
} from './hooks.ts';
import { openTable, type Table, type Write } from './table.ts';

/** Changes that one statement makes. */
interface Batch {
  table: Table;
  rules: TableRules;
  how: Write;
  changes: RowChange[];
}

/** What an undo did to one feature's tables. */
export interface Reversed {
  hooks: UndoHooks;
  made: RowChange[];
}

const writeOf = ({ before, after }: RowChange): Write => (!before ? 'insert' : after ? 'update' : 'delete');

function isAlike(found: Row | null, image: Row | null, { bookkeeping = [] }: TableRules): boolean {
  if (!found || !image) return found === image;
  const ignored = Array.isArray(bookkeeping) ? bookkeeping : bookkeeping(image);
  return Object.keys(image).every(
    (column) => ignored.includes(column) || isDeepStrictEqual(found[column], image[column]),
  );
}

/** An update sets only what the change altered, so that the bookkeeping since then stays. */
function imageOf(change: RowChange, { key }: Table): Row {
  const { before, after } = change;
  if (!before || !after) return rowOf(change);
  const altered = Object.entries(after).filter(
    ([name, value]) => key.includes(name) || !isDeepStrictEqual(value, before[name]),
  );
  return Object.fromEntries(altered);
}

/** Locks a table's rows, and checks that each is as the change left it. One that is back as it was needs no write. */
async function plan(db: Db, name: string, rules: TableRules, wanted: RowChange[]): Promise<Batch[]> {
  const table = await openTable(db, name);
  const found = await table.read(wanted.map(rowOf));
  const due = wanted.filter(({ before, after }, index) => {
    const row = found[index] ?? null;
    if (isAlike(row, before, rules)) return true;
    if (isAlike(row, after, rules)) return false;
    throw new Conflict();
  });
  return (['insert', 'update', 'delete'] as const).map((how) => ({
    table,
    rules,
    how,
    changes: due.filter((change) => writeOf(change) === how),
  }));
}

/** References and unique keys decide the order, so what a constraint refuses is tried again after the rest. */
async function writeAll(batches: Batch[]): Promise<RowChange[]> {
  let made: RowChange[] = [];
  for (let before = -1; made.length > before; ) {
    before = made.length;
    for (const batch of batches.filter(({ changes }) => changes.length > 0)) {
      const { table, how, changes } = batch;
      const images = changes.map((change) => imageOf(change, table));
      const written = new Set(await table.write(how, images));
      made = made.concat(changes.filter((_change, place) => written.has(place)));
      batch.changes = changes.filter((_change, place) => !written.has(place));
    }
  }
  const isStuck = ({ changes, how, rules }: Batch): boolean =>
    changes.length > 0 && !(how === 'delete' && rules.staysWhileUsed);
  if (batches.some(isStuck)) throw new Conflict();
  return made;
}

async function reverseAll(changes: RowChange[], everyFeature: UndoHooks[], context: UndoContext): Promise<Reversed[]> {
  const opposite = changes.map(({ table, before, after }) => ({ table, before: after, after: before }));
  const ownOf = ({ tables }: UndoHooks, some: RowChange[]): RowChange[] => some.filter(({ table }) => table in tables);
  if (!opposite.every(({ table }) => everyFeature.some(({ tables }) => table in tables))) throw new Conflict();

  const concerned = everyFeature.filter((hooks) => ownOf(hooks, opposite).length > 0);
  const batches: Batch[] = [];
  for (const hooks of concerned) {
    const wanted = (await hooks.prepare?.(ownOf(hooks, opposite), context)) ?? ownOf(hooks, opposite);
    for (const [name, rules] of Object.entries(hooks.tables)) {
      const ofTable = wanted.filter(({ table }) => table === name);
      if (ofTable.length > 0) batches.push(...(await plan(context.db, name, rules, ofTable)));
    }
  }
  const all = await writeAll(batches);
  const reversed = concerned.map((hooks) => ({ hooks, made: ownOf(hooks, all) })).filter(({ made }) => made.length > 0);
  for (const { hooks, made } of reversed) await hooks.settle?.(made, context);
  return reversed;
}

/** Puts the rows back as they were before the changes. On a conflict it writes nothing, and returns undefined. */
export async function reverse(
  changes: RowChange[],
  everyFeature: UndoHooks[],
  context: UndoContext,
): Promise<Reversed[] | undefined> {
  await sql`savepoint reversing`.execute(context.db);
  const reversed = await reverseAll(changes, everyFeature, context).catch(async (error: unknown) => {
    if (!(error instanceof Conflict)) throw error;
    await sql`rollback to reversing`.execute(context.db);
    return undefined;
  });
  await sql`release reversing`.execute(context.db);
  return reversed;
}
