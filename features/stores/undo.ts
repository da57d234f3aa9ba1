import { sql } from 'kysely';
import { Conflict, type Needs, type RowChange, rowOf, type UndoHooks } from '#agent/index';
import { DATA_BYTES } from './limits.ts';
import { lockHead } from './records.ts';
import { say } from './say.ts';

type Entry = { store: string; version: number; key: string; value: string };

const writesIn = (changes: RowChange[]): RowChange<Entry>[] =>
  changes.filter(({ table }) => table === 'store_data') as RowChange<Entry>[];
const storesIn = (changes: RowChange[]): string[] => [...new Set(writesIn(changes).map((write) => rowOf(write).store))];
const movesPanels = (changes: RowChange[]): boolean => changes.some(({ table }) => table === 'store_panels');
const bytesOf = (entry: Entry | null): number => (entry ? Buffer.byteLength(entry.key + entry.value) : 0);

export const storeUndo = (events: Needs<'events'>['events']): UndoHooks => ({
  tables: { store_data: {}, store_panels: {} },
  async prepare(wanted, { db }) {
    if (movesPanels(wanted)) await sql`lock table store_panels in exclusive mode`.execute(db);
    for (const name of storesIn(wanted)) {
      // After a migration, the rows that were written are no longer the ones in use.
      const { version } = await lockHead(db, name);
      if (
        writesIn(wanted)
          .map(rowOf)
          .some((row) => row.store === name && row.version !== version)
      )
        throw new Conflict();
    }
    return wanted;
  },
  /** It counts as a write, so a call that has read the old values runs again. */
  async settle(made, { db }) {
    for (const name of storesIn(made)) {
      const own = writesIn(made).filter((write) => rowOf(write).store === name);
      const growth = own.reduce((sum, { before, after }) => sum + bytesOf(after) - bytesOf(before), 0);
      const { rows } = await sql`
        update stores set stamp = stamp + 1, shelved = null, bytes = bytes + ${growth}
        where name = ${name} and bytes + ${growth} <= ${DATA_BYTES} returning name`.execute(db);
      if (rows.length === 0) throw new Conflict();
    }
    if (!movesPanels(made)) return;
    const { rows: shared } = await sql`select from store_panels group by position having count(*) > 1`.execute(db);
    if (shared.length > 0) throw new Conflict();
  },
  describe: async (made, { language }) => [
    ...storesIn(made).map((store) => say(language, 'undo_data', { store })),
    ...(movesPanels(made) ? [say(language, 'undo_panels')] : []),
  ],
  announce(made) {
    for (const store of storesIn(made)) events.emit({ type: 'store.changed', store });
    if (movesPanels(made)) events.emit({ type: 'panels' });
  },
});
