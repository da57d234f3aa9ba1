import { sql } from 'kysely';
import type { DataHooks } from '#agent/index';
import { tryOr } from '#protocol/index';
import { say } from './say.ts';

const leavesOf = (value: unknown): string[] =>
  typeof value === 'object' && value !== null ? Object.entries(value).flat().flatMap(leavesOf) : [String(value)];

/** Only a Store knows what its rows mean, and cutting words out could break it. So forgetting says where they remain. */
export const data: DataHooks = {
  async stillIn({ db, mayMention, mentions }, language) {
    const { rows } = await sql<{ place: string; store: string; key: string; value: string }>`
      select * from (
        select 'its_data' as place, store, key::text collate "default" as key, value from store_data
        union all select 'its_files', store, '', files::text from store_revisions
        union all select 'its_files', store, '', files::text from store_tests
      ) as held where ${mayMention(sql`concat(key, ' ', value)`)} order by store, place`.execute(db);
    // One record may spread a fact over its key and several fields.
    const holding = rows.filter(({ key, value }) =>
      mentions([key, ...leavesOf(tryOr(() => JSON.parse(value), value))].join(' ')),
    );
    return [...new Set(holding.map(({ place, store }) => say(language, place, { name: store })))];
  },
};
