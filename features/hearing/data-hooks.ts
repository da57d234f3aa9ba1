import { sql } from 'kysely';
import type { DataHooks } from '#agent/index';
import { fold } from '#language/matcher/index';

export const data: DataHooks = {
  things: {
    kind: 'corrected-name',
    rank: 8,
    areLearned: true,
    async find({ db, mayMention }) {
      const { rows } = await sql<{ id: string; name: string }>`
        select turn_id as id, name from corrected_names where ${mayMention(sql`name`)}`.execute(db);
      // A single word counts as a mention only where it is said of someone.
      return rows.map(({ id, name }) => ({ id, text: `my ${name}`, name: () => `"${name}"` }));
    },
    erase: async (tx, ids) =>
      (await sql`delete from corrected_names where turn_id = any (${ids}::uuid[]) returning key`.execute(tx)).rows
        .length,
  },
  /** A name goes with its correction, and with any statement about it. One that is forgotten alone is found as a thing. */
  async forget({ db, statements, turnIds }) {
    const { rows } = await sql<{ name: string }>`select name from corrected_names`.execute(db);
    const said = statements.map((statement) => ` ${fold(statement)} `);
    const isTold = (words: string): boolean => said.some((one) => one !== words && one.includes(words));
    const named = rows.map(({ name }) => name).filter((name) => isTold(` ${fold(name)} `));
    await sql`
      delete from corrected_names where turn_id = any (${turnIds}::uuid[]) or name = any (${named}::text[])`.execute(
      db,
    );
  },
};
