import { sql } from 'kysely';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import { sha256 } from '#runtime/sha256';
import { saveFact } from '../facts.ts';
import type { FactEntry, MessageEntry } from './entry.ts';

interface Destination {
  db: Db;
  sessionId: string;
  /** The time of whatever has none. */
  now: Date;
}

const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const MAX_TITLE_CHARACTERS = 200;

/** The same names always give the same id, a version 8 UUID, which is how a second import adds nothing. */
function derivedId(...names: string[]): string {
  const hex = sha256(JSON.stringify(names));
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(12, 15)}-8${hex.slice(15, 18)}-${hex.slice(18, 30)}`;
}

/** An export of this very session names its rows by their own ids. */
const ownId = (name: string): string | null => (UUID.test(name) ? name : null);

/** Stores, in one commit, those that the session lacks, and says how many they were. Their words are indexed with them. */
export async function storeMessages({ db, sessionId, now }: Destination, entries: MessageEntry[]): Promise<number> {
  const rows = entries.map(({ id, conversation, title = conversation, role, text, at = now, outside }, n) => ({
    n,
    id: derivedId(sessionId, conversation, id),
    own_id: ownId(id),
    external_id: id,
    conversation_id: derivedId(sessionId, conversation),
    conversation,
    title: title.slice(0, MAX_TITLE_CHARACTERS),
    role,
    text,
    at,
    outside,
  }));
  // No imported conversation becomes the latest through a date that is yet to come.
  const { numAffectedRows } = await sql`
    with fresh as (
      select * from json_to_recordset(${json(rows)}::text::json) as given (
        n integer, id uuid, own_id uuid, external_id text, conversation_id uuid, conversation text, title text,
        role text, text text, at timestamptz, outside boolean)
      where own_id is null or (select session_id from messages where id = given.own_id) is distinct from ${sessionId}
    ), opened as (
      insert into conversations (id, session_id, external_id, title, created_at, active_at)
      select conversation_id, ${sessionId}, min(conversation), min(title), min(at), least(max(at), now())
      from fresh group by conversation_id
      on conflict (id) do update set active_at = excluded.active_at where conversations.active_at < excluded.active_at
    )
    insert into messages (id, session_id, conversation_id, external_id, role, text, at, outside)
    select id, ${sessionId}, conversation_id, external_id, role, text, at, outside from fresh order by n
    on conflict (id) do nothing`.execute(db);
  return Number(numAffectedRows);
}

/** Says whether it was new. One that the session has replaced since does not come back. */
export function storeFact({ db, sessionId, now }: Destination, entry: FactEntry): Promise<boolean> {
  const { kind, text, everywhere, source, at = now } = entry;
  return db.transaction().execute(async (tx) => {
    const { rows } = await sql<{ isKnown: boolean; sourceId: string | null }>`
      select
        exists (select from facts where text = ${text} and coalesce(session_id, ${sessionId}) = ${sessionId}) as is_known,
        (select id from messages where session_id = ${sessionId} and id in (
          ${source ? derivedId(sessionId, source.conversation, source.id) : null}, ${source ? ownId(source.id) : null})
          limit 1) as source_id`.execute(tx);
    if (rows[0]?.isKnown) return false;
    const fact = { text, kind, everywhere, origin: 'imported' as const, sourceId: rows[0]?.sourceId ?? undefined };
    return (await saveFact({ db: tx, sessionId, now: at }, fact)).added;
  });
}
