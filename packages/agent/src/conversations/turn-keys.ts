import { type Generated, sql } from 'kysely';
import type { Db } from '#db/database';
import type { AskingDevice } from '#protocol/index';
import { sha256 } from '#runtime/sha256';

declare module '#db/tables' {
  interface Tables {
    turnKeys: { caller: string; key: string; turnId: string; at: Generated<Date> };
  }
}

const KEPT_DAYS = 30;

/** One caller's own names for turns, for a protocol that has no place for Sayso's ids. A name is any JSON. */
export function turnKeys(db: Db, device?: Pick<AskingDevice, 'id'>) {
  const caller = device?.id ?? 'host';
  const keyOf = (name: unknown): string => sha256(JSON.stringify(name));
  const own = db.selectFrom('turnKeys').where('caller', '=', caller);
  return {
    async set(name: unknown, turnId: string): Promise<void> {
      await sql`
        with expired as (
          delete from turn_keys where at < now() - make_interval(days => ${KEPT_DAYS}) and key <> ${keyOf(name)}
        )
        insert into turn_keys (caller, key, turn_id) values (${caller}, ${keyOf(name)}, ${turnId})
        on conflict (caller, key) do update set turn_id = excluded.turn_id, at = excluded.at`.execute(db);
    },
    get: async (name: unknown): Promise<string | undefined> =>
      (await own.select('turnId').where('key', '=', keyOf(name)).executeTakeFirst())?.turnId,
    /** The turns that have been named since a time, the latest first. */
    async since(at: Date, limit: number): Promise<string[]> {
      const latest = own.select('turnId').where('at', '>', at).groupBy('turnId').orderBy(sql`max(at)`, 'desc');
      return (await latest.limit(limit).execute()).map(({ turnId }) => turnId);
    },
  };
}
