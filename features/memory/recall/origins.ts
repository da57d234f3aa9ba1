import { sql } from 'kysely';
import type { Db } from '#db/database';

const BEFORE_CHARACTERS = 600;

/** Where a message came from, and what has become of that. */
export interface Origin {
  id: string;
  turnId: string | null;
  role: 'user' | 'assistant';
  outside: boolean;
  isUnread: boolean;
  /** The replaced facts that it gives. */
  stale: string[];
  /** The facts that were saved from its turn. */
  saved: string[];
  /** For a recalled reply, what was recalled for its own turn. */
  saw: string[];
  /** For a recalled message, the end of the one before it. */
  before: string;
}

export async function originsOf(db: Db, recalledIds: string[], shownIds: string[]): Promise<Origin[]> {
  const ids = [...recalledIds, ...shownIds];
  if (ids.length === 0) return [];
  const isRecalled = sql`m.id = any (${recalledIds}::uuid[])`;
  const { rows } = await sql<Origin>`
    select id, turn_id, role, outside, exists (select from memory_unread where message_id = m.id) as is_unread,
      to_json(array(select fact_id from memory_stale s where message_id = m.id
        and (select ended_at from facts where id = s.fact_id) is not null)) as stale,
      to_json(array(select id from facts where source_id = m.turn_id)) as saved,
      coalesce((select jsonb_path_query_array(trace, '$.recalled[*].id') from traces
        where turn_id = m.turn_id and m.role = 'assistant' and ${isRecalled}), '[]') as saw,
      coalesce((select right(text, ${BEFORE_CHARACTERS}) from messages b
        where b.conversation_id = m.conversation_id and b.position < m.position and ${isRecalled}
        order by b.position desc limit 1), '') as before
    from messages m where id = any (${ids}::uuid[])`.execute(db);
  return rows;
}
