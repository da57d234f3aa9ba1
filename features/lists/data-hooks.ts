import { sql } from 'kysely';
import type { DataHooks } from '#agent/index';
import { say } from './grammar.ts';
import { wordsFor } from './names.ts';

export const data: DataHooks = {
  things: {
    kind: 'item',
    rank: 2,
    async find({ db, mayMention }) {
      const { rows } = await sql<{ id: string; text: string; list: string }>`
        select i.id, text, name as list from list_items i join lists l on l.id = list_id
        where ${mayMention(sql`text`)}`.execute(db);
      return rows.map(({ list, ...item }) => ({
        ...item,
        name: (quoted, language) => say(language, 'on_list', { ...wordsFor(list, language), quoted }),
      }));
    },
    erase: async (tx, ids) =>
      (await sql`delete from list_items where id = any (${ids}::uuid[]) returning id`.execute(tx)).rows.length,
  },
};
