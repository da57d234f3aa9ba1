import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import { noRows, overlay } from './data/overlay.ts';
import { Overtaken, openSnapshot } from './data/snapshot.ts';
import { load, type Machine, migrate } from './jobs.ts';
import { refuse } from './limits.ts';
import type { Program } from './outline.ts';
import type { Head } from './records.ts';
import type { StoreParts } from './roster.ts';

export interface Activation {
  name: string;
  revision: number;
  program: Program;
  /** As it was read before. A new Store has none. */
  head: Head | undefined;
  isRollback?: boolean;
}

/** Makes the swap, in a transaction that holds the Store's row, which it is given as it is now. */
export type Swap = (tx: Db, locked: Head) => Promise<void>;

/**
 * Loads a revision and runs its migrations, in memory. Nothing is written until the swap, which moves the code, the
 * data, the tasks and the grants together, so a failure or a crash at any point leaves the old revision whole.
 */
export async function prepareSwap(parts: StoreParts, activation: Activation): Promise<Swap> {
  const { name: store, revision, program, head, isRollback } = activation;
  const to = program.migrations;
  const { kept = [0], version = 0, shelved = null } = head ?? {};
  const from = shelved === revision ? to : Math.max(...kept.filter((one) => one <= Math.min(to, version)));
  if (from < to && to < version) refuse(`Its data was never kept as revision ${revision} expects it.`);
  // Until it is committed, another revision could still take this number.
  const key = head && revision <= head.numbered ? `${store} ${revision}` : randomUUID();
  const machine: Machine = { sandbox: parts.sandbox, key, code: program.code, timeZone: parts.timeZone() };
  await load(machine);
  const data = overlay(head ? openSnapshot(parts.db, { store, version: from }) : noRows);
  await migrate(machine, { data, from, to });

  return async (tx, locked) => {
    const movesData = to !== version;
    const isAsRead = movesData ? locked.stamp === (head?.stamp ?? 0) : locked.activations === (head?.activations ?? 0);
    if (!isAsRead) throw new Overtaken();
    if (from < to) {
      await tx.deleteFrom('storeData').where('store', '=', store).where('version', '>', from).execute();
      await sql`
        insert into store_data select store, ${to}, key, value from store_data
        where store = ${store} and version = ${from}`.execute(tx);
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
          kept: from < to ? [...kept.filter((one) => one <= from), to] : kept,
          shelved: from === to && to < version ? locked.revision : null,
          bytes: sql<number>`(
            select coalesce(sum(octet_length(key) + octet_length(value)), 0) from store_data
            where store = ${store} and version = ${to})`,
        }),
      })
      .where('name', '=', store)
      .execute();
    if (data.writes.size > 0) await openSnapshot(tx, { store, version: to }).commit(data.writes);
  };
}
