import { sql } from 'kysely';
import type { DataHooks, Thing } from '#agent/index';

export const data: DataHooks = {
  things: {
    kind: 'timer',
    rank: 3,
    async find({ db, inScope, mayMention }) {
      const found = sql<Thing>`select id, name as text from timers where ${inScope} and ${mayMention(sql`name`)}`;
      return (await found.execute(db)).rows;
    },
    // A timer runs on without its name.
    erase: async (tx, ids) =>
      (await sql`update timers set name = null where id = any (${ids}::uuid[]) returning id`.execute(tx)).rows.length,
  },
  async afterRestore(tx, now) {
    await sql`delete from timers where ends_at <= ${now}`.execute(tx);
    return [];
  },
};
