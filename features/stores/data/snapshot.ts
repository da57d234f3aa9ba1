import { sql } from 'kysely';
import type { Db } from '#db/database';
import { refuse } from '#protocol/index';
import { LIST_BYTES, size } from '../limits.ts';
import { type Overlay, overQuota, type Rows } from './overlay.ts';

/** Another call or an activation came first. Nothing was written, so the work may be done again. */
export class Overtaken extends Error {}

/** Keys may not contain it, so it is an upper bound for those with a prefix. */
export const LAST_CHARACTER = '\u{10ffff}';

interface Place {
  store: string;
  version: number;
  /** Every read and the commit require that this revision is the activated one. */
  revision?: number;
  /** Lets other writes go unnoticed, for a trial that is never committed. */
  isLoose?: boolean;
}

/**
 * A Store's rows as they were at the first read. It holds no connection and no lock between queries, so a Store that
 * loops or waits keeps nobody else from the database.
 */
interface Snapshot extends Rows {
  /** Throws unless the revision is still the activated one. */
  confirm(): Promise<{ holdsSessions: boolean }>;
  /** One statement. It throws, and writes nothing, unless the snapshot still stands. */
  commit(writes: Overlay['writes'], through?: Db): Promise<void>;
}

type Head = { revision: number | null; stamp: number };

export function openSnapshot(db: Db, { store, version, revision, isLoose }: Place): Snapshot {
  let stamp: number | undefined;

  function check<Row extends Head>(head: Row | undefined, isRead = true): Row {
    if (!head || (revision !== undefined && head.revision !== revision)) throw new Overtaken();
    if (isRead && !isLoose) stamp ??= head.stamp;
    if (isRead && stamp !== undefined && head.stamp !== stamp) throw new Overtaken();
    return head;
  }

  async function confirm(through = db) {
    const { rows } = await sql<Head & { holdsSessions: boolean }>`
      select revision, stamp, holds_sessions from stores where name = ${store}`.execute(through);
    return check(rows[0], false);
  }

  const here = sql`store = ${store} and version = ${version}`;
  return {
    confirm,
    async get(key) {
      const { rows } = await sql<Head & { value: string | null }>`
        select revision, stamp, (select value from store_data where ${here} and key = ${key})
        from stores where name = ${store}`.execute(db);
      return check(rows[0]).value ?? undefined;
    },
    async list({ prefix, after, limit, reverse }) {
      const order = reverse ? sql`order by key desc` : sql`order by key`;
      const beyond = after === undefined ? sql`` : reverse ? sql`and key < ${after}` : sql`and key > ${after}`;
      // The row that passes the limit is the last one to be sent.
      const { rows } = await sql<Head & { key: string | null; value: string; total: number }>`
        select revision, stamp, key, value, total from stores left join (
          select key, value, octet_length(key) + octet_length(value) as own,
            sum(octet_length(key) + octet_length(value)) over (${order} rows unbounded preceding) as total
          from store_data where ${here} and key >= ${prefix} and key < ${prefix + LAST_CHARACTER} ${beyond}
          ${order} limit ${limit ?? null}
        ) found on total - own <= ${LIST_BYTES}
        where name = ${store} ${order}`.execute(db);
      if (check(rows.at(-1)).total > LIST_BYTES) {
        refuse(`That list is over ${size(LIST_BYTES)}. Read it in pages, with limit and after.`);
      }
      return rows.flatMap(({ key, value }) => (key === null ? [] : [{ key, value }]));
    },
    async commit(writes, through = db) {
      // Any read has already checked the revision.
      if (writes.size === 0) return void (stamp === undefined && (await confirm(through)));
      stamp ??= (await confirm(through)).stamp;
      const { rows } = await sql`
        with given as (
          select key collate "C", value from unnest(${[...writes.keys()]}::text[], ${[...writes.values()]}::text[]) t(key, value)
        ), head as (
          update stores set stamp = stamp + 1, shelved = null, bytes = bytes
            + (select coalesce(sum(octet_length(key) + octet_length(value)), 0) from given)
            - (select coalesce(sum((
                select octet_length(key) + octet_length(value) from store_data where ${here} and key = given.key
              )), 0) from given)
          where name = ${store} and stamp = ${stamp} returning name
        ), deleted as (
          delete from store_data where ${here} and exists (select from head)
            and key = any(array(select key from given where value is null))
        ), written as (
          insert into store_data select name, ${version}, key, value from head, given where value is not null
          on conflict (store, version, key) do update set value = excluded.value
        )
        select name from head`
        .execute(through)
        .catch((error: Error) => Promise.reject(error.message.includes('store_quota') ? overQuota() : error));
      if (rows.length === 0) throw new Overtaken();
    },
  };
}
