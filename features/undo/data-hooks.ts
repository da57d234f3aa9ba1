import { type RawBuilder, sql } from 'kysely';
import type { DataHooks, Sought } from '#agent/index';
import { dropRecords } from '#agent/undo/record';

const VALUES = sql`jsonb_path_query_array(changes, '$[*].*.*')`;

/** Lists and timers belong to the whole home, so no session's record is spared. */
const mayHold = ({ mayMention }: Sought): RawBuilder<boolean> =>
  sql`state = 'held' and ${mayMention(sql`concat(say, ${VALUES})`)}`;

export const data: DataHooks = {
  // A record with a gap in it would put back something that never was, so it goes whole. SQL cannot read a private one.
  records: {
    kind: 'undo',
    async find(sought) {
      const found = sql<{ id: string; texts: unknown }>`
        select id, jsonb_build_array(say, ${VALUES}) as texts from undo_records where ${mayHold(sought)}`;
      return (await found.execute(sought.db)).rows;
    },
    erase: (sought, whole) =>
      dropRecords(sought.db, 'erased', sql`state = 'private' or id = any (${whole}::uuid[]) or ${mayHold(sought)}`),
  },
  /** A request's message has the id of its turn, and a fact names the message that it came from. */
  async forget({ db, messageIds }) {
    await dropRecords(db, 'erased', sql`turn_id = any (${messageIds}::uuid[]) or ${VALUES} ?| ${messageIds}::text[]`);
  },
  /** A routine that came back would have the tools of whichever server has the name by then. */
  async withdrawTools(tx, prefix) {
    await dropRecords(tx, 'erased', sql`state = 'private' or strpos(changes::text, ${`"${prefix}__`}) > 0`);
  },
};
