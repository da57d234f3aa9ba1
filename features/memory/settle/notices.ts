import { sql } from 'kysely';
import type { Db } from '#db/database';
import type { Result } from '#protocol/index';

const MAX_NOTICES = 10;

/** The latest replacements among a session's facts that the user has not been shown and that still stand, oldest first. */
export async function unseenNotices(db: Db, sessionId: string): Promise<Result<'memory.notices'>['notices']> {
  const { rows } = await sql<{ id: string; text: string; replaced: string[] }>`
    select n.turn_id as id, m.text, json_agg(old.id) as replaced
    from memory_notices n join facts old on old.replaced_by = n.fact_id join messages m on m.turn_id = n.turn_id
    where coalesce((select session_id from facts where id = n.fact_id), ${sessionId}) = ${sessionId}
    group by n.turn_id, m.id order by m.at desc limit ${MAX_NOTICES}`.execute(db);
  return rows.reverse();
}

export async function markSeen(db: Db, ids: string[]): Promise<void> {
  await sql`delete from memory_notices where turn_id = any (${ids}::uuid[])`.execute(db);
}
