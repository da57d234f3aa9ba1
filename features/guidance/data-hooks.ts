import { sql } from 'kysely';
import type { DataHooks, Thing } from '#agent/index';

export const data: DataHooks = {
  things: {
    kind: 'lesson',
    rank: 4,
    areLearned: true,
    find: async ({ db, mayMention }) =>
      (await sql<Thing>`select id, text from lessons where ${mayMention(sql`text`)}`.execute(db)).rows,
    erase: async (tx, ids) =>
      (await sql`delete from lessons where id = any (${ids}::uuid[]) returning id`.execute(tx)).rows.length,
  },
  /** Deletes the lessons and examples that an erased request taught, or that mention it in any of their versions. */
  async forget({ db, mayMention, mentions, messageIds }) {
    const { rows } = await sql<{ id: string; texts: string }>`
      select id, concat(text, chr(10), earlier) as texts from lessons
      where ${mayMention(sql`concat(text, earlier)`)}`.execute(db);
    const ids = rows.filter(({ texts }) => mentions(texts)).map(({ id }) => id);
    await sql`delete from lessons where id = any (${ids}::uuid[]) or message_id = any (${messageIds}::uuid[])`.execute(
      db,
    );
  },
};
