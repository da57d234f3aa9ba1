import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import { markedIn } from '../gate/marks.ts';

/**
 * Stores a turn that has a reply and no request. It does not make its conversation the latest. A private
 * conversation gets no message, since every stored message can be recalled.
 */
export async function tellConversation(
  tx: Db,
  told: { id: string; conversationId: string; hostId: string; task: string; text: string; outside?: boolean },
): Promise<void> {
  const { id, conversationId, hostId, task, text } = told;
  const outside = told.outside || (await markedIn(tx, [text])).length > 0;
  await sql`
    with conversation as (
      update conversations set head = head + 1 where id = ${conversationId} returning id, session_id, head, private
    ), turn as (
      insert into turns (id, conversation_id, seq, state, host_id, task, ended_at)
      select ${id}::uuid, id, head, 'completed', ${hostId}::uuid, ${task}, now() from conversation
    )
    insert into messages (id, session_id, conversation_id, turn_id, role, text, outside)
    select ${randomUUID()}::uuid, session_id, id, ${id}::uuid, 'assistant', ${text}, ${outside}::boolean
    from conversation where not private`.execute(tx);
}
