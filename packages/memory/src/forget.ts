import { sql } from 'kysely';
import { type Fact, type FactScope, nodesWithWords } from './facts.ts';

/** Takes the turns' messages out of recall, with the replies that they have yet to write. */
async function hideTurns({ db }: FactScope, turnIds: string[]): Promise<void> {
  await sql`insert into memory_hidden_turns select unnest(${turnIds}::uuid[]) on conflict do nothing`.execute(db);
  await sql`delete from memory_nodes where id in (select id from messages where turn_id = any (${turnIds}::uuid[]))`.execute(
    db,
  );
}

/**
 * Takes out of recall the current turn, and each exchange that has all the words of the text between its messages:
 * "where is the key?" and "under the mat" give a fact away together. Returns whether an earlier one was found.
 */
export async function hideMentions(scope: FactScope, text: string): Promise<boolean> {
  const { db, sessionId, turnId } = scope;
  const { rows } = await sql<{ turnId: string }>`
    with wanted as (select unnest(tsvector_to_array(memory_words(${text}))) as word)
    select turn_id from wanted
    join memory_nodes on words @@ (memory_term(word) && memory_term(memory_scope(${sessionId}, 'message')))
    where turn_id <> ${turnId} group by turn_id having count(distinct word) = (select count(*) from wanted)`.execute(
    db,
  );
  await hideTurns(scope, [turnId, ...rows.map((row) => row.turnId)]);
  const withoutTurn = nodesWithWords(sessionId, 'message', text);
  const { numDeletedRows } = await db.deleteFrom('memoryNodes').where('id', 'in', withoutTurn).executeTakeFirst();
  return rows.length > 0 || numDeletedRows > 0;
}

/** Erases the fact and the earlier ones that it replaced, and hides the messages that stated or repeated them. */
export async function forgetFact(scope: FactScope, fact: Fact): Promise<void> {
  const { db, now } = scope;
  const { rows: versions } = await sql<{ id: string; turnId: string; text: string | null }>`
    with recursive versions as (
      select * from facts where id = ${fact.id}
      union select facts.* from facts join versions on facts.replaced_by = versions.id)
    select id, turn_id, text from versions`.execute(db);
  const ids = versions.map((version) => version.id);
  await sql`update facts set text = null, ended_at = coalesce(ended_at, ${now}) where id = any (${ids}::uuid[])`.execute(
    db,
  );
  await db.deleteFrom('memoryNodes').where('id', 'in', ids).execute();
  for (const { text } of versions) if (text) await hideMentions(scope, text);
  await hideTurns(
    scope,
    versions.map((version) => version.turnId),
  );
}
