import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import { refuse } from '#protocol/index';
import { noRows, overlay } from './data/overlay.ts';
import { asMigrated, Clash, readShelf, restore } from './data/shelf.ts';
import { Overtaken, openSnapshot } from './data/snapshot.ts';
import { load, type Machine, migrate } from './jobs.ts';
import type { Program } from './outline.ts';
import type { Preference, StoreClash } from './protocol.ts';
import type { Head } from './records.ts';
import type { StoreParts } from './roster.ts';

export interface Activation {
  name: string;
  revision: number;
  program: Program;
  /** As it was read before. A new Store has none. */
  head: Head | undefined;
  isRollback?: boolean;
  prefer?: Preference;
}

/** Makes the swap, in a transaction that holds the Store's row, which it is given as it is now. */
export type Swap = (tx: Db, locked: Head) => Promise<void>;

/** `bare` has had only the migrations. `data` also has what was entered after each, before a rollback undid it. */
async function migrateForward(
  db: Db,
  { name: store, program, head, prefer }: Activation,
  { machine, from }: { machine: Machine; from: number },
) {
  const rows = head ? openSnapshot(db, { store, version: from }) : noRows;
  const bare = overlay(rows);
  let data = bare;
  let isSameMigration = true;
  let isSameAtClash = true;
  let clashes: StoreClash['values'] = [];
  for (let version = from + 1; version <= program.migrations; version++) {
    for (const one of new Set([bare, data])) await migrate(machine, { data: one, from: version - 1, to: version });
    isSameMigration &&= head?.migrationDigests[version - 1] === program.migrationDigests[version - 1];
    if (!head?.kept.includes(version)) continue;
    if (data === bare) {
      data = overlay(rows);
      for (const [key, value] of bare.writes) data.set(key, value);
    }
    const shelf = await readShelf(db, { store, version });
    clashes = clashes.concat(await restore(data, { shelf, isSameMigration, prefer }));
    if (clashes.length > 0) isSameAtClash &&= isSameMigration;
  }
  if (clashes.length > 0 && !prefer) throw new Clash(clashes, isSameAtClash);
  return { bare, data };
}

/**
 * Loads a revision and runs its migrations, in memory. Nothing is written until the swap, which moves the code, the
 * data, the tasks and the grants together, so a failure or a crash at any point leaves the old revision whole.
 */
export async function prepareSwap(parts: StoreParts, activation: Activation): Promise<Swap> {
  const { name: store, revision, program, head, isRollback } = activation;
  const to = program.migrations;
  const { kept = [0], version = 0, shelved = null, migrationDigests = [] } = head ?? {};
  const from = shelved === revision ? to : Math.max(...kept.filter((one) => one <= Math.min(to, version)));
  if (from < to && to < version) refuse(`Its data was never kept as revision ${revision} expects it.`);
  // Until it is committed, another revision could still take this number.
  const key = head && revision <= head.numbered ? `${store} ${revision}` : randomUUID();
  const machine: Machine = { sandbox: parts.sandbox, key, code: program.code, timeZone: parts.timeZone() };
  await load(machine);
  const { bare, data } = await migrateForward(parts.db, activation, { machine, from });

  return async (tx, locked) => {
    const movesData = to !== version;
    const isAsRead = movesData ? locked.stamp === (head?.stamp ?? 0) : locked.activations === (head?.activations ?? 0);
    if (!isAsRead) throw new Overtaken();
    if (from < to) {
      await sql`
        delete from store_data where store = ${store} and abs(version) between ${from + 1} and ${to}`.execute(tx);
      await sql`
        insert into store_data select store, copy, key, value
        from store_data, unnest(${[to, asMigrated(to)]}::integer[]) copy
        where store = ${store} and version = ${from}`.execute(tx);
      if (bare.writes.size > 0) await openSnapshot(tx, { store, version: asMigrated(to) }).commit(bare.writes);
    }
    const holdsSessions = program.grants.sessions === true;
    if (holdsSessions)
      await tx.updateTable('stores').set({ holdsSessions: false }).where('holdsSessions', '=', true).execute();
    const before = isRollback || locked.revision === null ? locked.earlier : [...locked.earlier, locked.revision];
    await tx
      .updateTable('stores')
      .set({
        revision,
        earlier: before.filter((one) => one !== revision),
        holdsSessions,
        activations: locked.activations + 1,
        stamp: locked.stamp + 1,
        ...(movesData && {
          version: to,
          shelved: from === to && to < version ? locked.revision : null,
          bytes: sql<number>`(
            select coalesce(sum(octet_length(key) + octet_length(value)), 0) from store_data
            where store = ${store} and version = ${to})`,
        }),
        ...(from < to && {
          kept: [...kept.filter((one) => one <= from || one > to), to],
          migrationDigests: [...program.migrationDigests, ...migrationDigests.slice(to)],
        }),
      })
      .where('name', '=', store)
      .execute();
    if (data.writes.size > 0) await openSnapshot(tx, { store, version: to }).commit(data.writes);
  };
}
