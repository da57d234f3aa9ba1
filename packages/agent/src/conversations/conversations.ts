import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import { type AskingDevice, type Conversation, Forbidden, type Result, type Target, usageError } from '#protocol/index';

const DEFAULT_SESSION = 'home';
/** What is said there is not recalled in the owner's sessions. */
const DEVICES_SESSION = 'devices';

/** Where a request would go. The session and the conversation may be ones that `establish` has yet to make. */
export interface Place {
  sessionId: string;
  conversationId: string;
  /** The sequence number of its newest turn. */
  head: number;
  /** One of its turns is running, on some host. */
  held: boolean;
  isPrivate: boolean;
  /** The talk-only device that it belongs to. Every turn in it has that device's limits, whoever asks. */
  deviceId?: string | null;
  toCreate?: { session?: string };
}

const isNamed = (name: string) => sql<boolean>`lower(sessions.name) = lower(${name})`;

const isHeld = sql<boolean>`exists (
  select from turns where conversation_id = conversations.id and ended_at is null and state = 'running')`;

function findLatest(
  db: Db,
  { session, conversationId, private: isPrivate = false }: Target,
  deviceId?: string,
): Promise<Place | undefined> {
  return db
    .selectFrom('conversations')
    .select([
      'sessionId',
      'conversations.id as conversationId',
      'head',
      'private as isPrivate',
      'deviceId',
      isHeld.as('held'),
    ])
    .$if(session !== undefined, (query) =>
      query.innerJoin('sessions', 'sessions.id', 'sessionId').where(isNamed(session ?? '')),
    )
    .where((where) =>
      conversationId ? where('conversations.id', '=', conversationId) : where('private', '=', isPrivate),
    )
    .$if(deviceId !== undefined, (query) => query.where('deviceId', '=', deviceId ?? ''))
    .$if(!deviceId && !conversationId, (query) => query.where('deviceId', 'is', null))
    .orderBy('activeAt', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** A talk-only device has conversations of its own. Giving or taking the grant of memories begins a new one. */
async function locateOwn(db: Db, target: Target, { id: deviceId, grants }: AskingDevice): Promise<Place> {
  const { conversationId, private: asksPrivate = false } = target;
  const session = grants.includes('memories') ? DEFAULT_SESSION : DEVICES_SESSION;
  const latest = await findLatest(db, { ...target, session }, deviceId);
  const named = conversationId ? (latest ?? (await findLatest(db, target, deviceId))) : undefined;
  if (conversationId && !named) throw new Forbidden('use a conversation that is not its own');
  if (named && asksPrivate && !named.isPrivate) throw notPrivate(conversationId);
  if (latest && !target.new) return latest;
  const known = await db.selectFrom('sessions').select('id').where(isNamed(session)).executeTakeFirst();
  const made = { conversationId: randomUUID(), head: 0, held: false, isPrivate: named?.isPrivate ?? asksPrivate };
  return { ...made, deviceId, sessionId: known?.id ?? randomUUID(), toCreate: known ? {} : { session } };
}

const notPrivate = (conversationId?: string): Error =>
  usageError(`The conversation ${conversationId} is not private, so the request was not taken.`);

/** Finds where a request would go, and writes nothing. Private conversations count only if the target asks for one. */
export async function locate(db: Db, target: Target, device?: AskingDevice): Promise<Place> {
  const { session, conversationId, private: isPrivate = false } = target;
  if (conversationId && target.new) throw usageError('Name a conversation or start a new one, not both.');
  if (device?.talkOnly) return locateOwn(db, target, device);
  const latest = await findLatest(db, target);
  if (isPrivate && latest && !latest.isPrivate) throw notPrivate(conversationId);
  if (latest && !target.new) return latest;
  if (conversationId) {
    const where = session ? ` in the session "${session}"` : '';
    throw usageError(`There is no conversation ${conversationId}${where}. \`sayso sessions\` lists them.`);
  }
  const beside = (isPrivate && (await findLatest(db, { session }))) || latest;
  const toCreate = beside ? {} : { session: session ?? DEFAULT_SESSION };
  const sessionId = beside?.sessionId ?? randomUUID();
  return { sessionId, conversationId: randomUUID(), head: 0, held: false, isPrivate, toCreate };
}

/** Creates the session and conversation if they are new. The session's id changes if another host has just made one of that name. */
export async function establish(db: Db, place: Place): Promise<Place> {
  const { toCreate, ...made } = place;
  if (!toCreate) return place;
  return db.transaction().execute(async (tx) => {
    const name = toCreate.session;
    const { id: sessionId } = name
      ? await tx
          .insertInto('sessions')
          .values({ id: place.sessionId, name })
          .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
          .returning('id')
          .executeTakeFirstOrThrow()
      : { id: place.sessionId };
    await tx
      .insertInto('conversations')
      .values({ id: made.conversationId, sessionId, private: made.isPrivate, deviceId: made.deviceId })
      .execute();
    return { ...made, sessionId };
  });
}

export async function openConversation(db: Db, target: Target): Promise<Result<'conversation.open'>> {
  const { sessionId, conversationId } = await establish(db, await locate(db, target));
  await db
    .updateTable('conversations')
    .set({ activeAt: sql`clock_timestamp()` })
    .where('id', '=', conversationId)
    .execute();
  return { sessionId, conversationId };
}

export async function listConversations(
  db: Db,
  { session, limit }: { session?: string; limit: number },
): Promise<Conversation[]> {
  const rows = await db
    .selectFrom('conversations')
    .innerJoin('sessions', 'sessions.id', 'sessionId')
    .select(['conversations.id', 'sessionId', 'name as session', 'title', 'head as turns', 'activeAt'])
    .where('private', '=', false)
    .$if(session !== undefined, (query) => query.where(isNamed(session ?? '')))
    .orderBy('activeAt', 'desc')
    .limit(limit)
    .execute();
  return rows.map((row) => ({ ...row, activeAt: row.activeAt.toISOString() }));
}

export async function listSessions(db: Db): Promise<Result<'session.list'>['sessions']> {
  const rows = await db
    .selectFrom('sessions')
    .innerJoin('conversations', 'sessionId', 'sessions.id')
    .select([
      'sessions.id',
      'name',
      db.fn.countAll<number>().as('conversations'),
      sql<Date>`max(active_at)`.as('activeAt'),
    ])
    .where('private', '=', false)
    .groupBy('sessions.id')
    .orderBy('activeAt', 'desc')
    .execute();
  return rows.map((row) => ({ ...row, activeAt: row.activeAt.toISOString() }));
}
