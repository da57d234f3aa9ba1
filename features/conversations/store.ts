import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import { textSearchName } from '#language/formats';

/** How many of the newest messages a search by topic reads, when no title matches. */
const SEARCHED_MESSAGES = 5000;

export interface Conversation {
  id: string;
  sessionId: string;
  title: string | null;
}

const NOW = sql<Date>`clock_timestamp()`;

const latestFirst = (db: Db) =>
  db
    .selectFrom('conversations')
    .select(['id', 'sessionId', 'title'])
    .where('private', '=', false)
    .where('deviceId', 'is', null)
    .orderBy('activeAt', 'desc')
    .limit(1);

/** The current conversation is the one that was active last. */
export async function makeCurrent(db: Db, id: string): Promise<void> {
  await db.updateTable('conversations').set({ activeAt: NOW }).where('id', '=', id).execute();
}

export async function insertConversation(db: Db, sessionId: string, deviceId?: string): Promise<Conversation> {
  const conversation = { id: randomUUID(), sessionId, title: null };
  await db
    .insertInto('conversations')
    .values({ ...conversation, deviceId, activeAt: NOW })
    .execute();
  return conversation;
}

export function conversationBefore(db: Db, currentId: string): Promise<Conversation | undefined> {
  return latestFirst(db).where('id', '!=', currentId).executeTakeFirst();
}

export function latestInSession(db: Db, sessionId: string): Promise<Conversation | undefined> {
  return latestFirst(db).where('sessionId', '=', sessionId).executeTakeFirst();
}

/** The latest of a session's conversations with the topic in its title, or else the one that mentions it most. */
export async function conversationAbout(
  db: Db,
  { topic, language, sessionId, currentId }: Record<'topic' | 'language' | 'sessionId' | 'currentId', string>,
): Promise<Conversation | undefined> {
  const stems = sql`coalesce(
    (select oid::regconfig from pg_ts_config where cfgname = ${textSearchName(language)} limit 1), 'simple')`;
  const query = sql`plainto_tsquery(${stems}, ${topic})`;
  const titled = await db
    .selectFrom('conversations')
    .select(['id', 'sessionId', 'title'])
    .where('sessionId', '=', sessionId)
    .where('deviceId', 'is', null)
    .where(sql<boolean>`(lower(title) = lower(${topic}) or to_tsvector(${stems}, title) @@ ${query})`)
    // The current one may have taken its title from this very request.
    .where((where) => where.or([where('id', '!=', currentId), where('head', '>', 1)]))
    .orderBy(sql`id = ${currentId}`)
    .orderBy('activeAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (titled) return titled;

  // A request to switch names the topic without being about it.
  const { rows } = await sql<Conversation>`
    select c.id, c.session_id, c.title
    from (
      select conversation_id, turn_id, text from messages
      where session_id = ${sessionId} and conversation_id <> ${currentId}
      order by position desc limit ${SEARCHED_MESSAGES}
    ) m
    join conversations c on c.id = m.conversation_id
    where c.device_id is null and to_tsvector(${stems}, m.text) @@ ${query}
      and not exists (select from receipts r where r.turn_id = m.turn_id and r.tool = 'conversation_switch')
    group by c.id
    order by count(*) desc, c.active_at desc
    limit 1`.execute(db);
  return rows[0];
}

export function sessionNamed(db: Db, name: string): Promise<{ id: string; name: string } | undefined> {
  return db
    .selectFrom('sessions')
    .select(['id', 'name'])
    .where(sql<boolean>`lower(name) = lower(${name})`)
    .orderBy('createdAt')
    .executeTakeFirst();
}

export async function insertSession(db: Db, name: string): Promise<{ id: string; name: string }> {
  const session = { id: randomUUID(), name };
  await db.insertInto('sessions').values(session).execute();
  return session;
}
