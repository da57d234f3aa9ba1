import { randomUUID } from 'node:crypto';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import type { Unwanted } from './erase.ts';
import type { Mark } from './marks.ts';

/** After this the things may have been changed, and the user has to see them again. */
const OPEN_FOR = sql`interval '1 hour'`;
/** A spoken question that was cut off before this share of it has not named what it is about. */
const HEARD_SHARE = 0.8;

/** What `memory_forget` is asked to erase when the user says yes to an offer. */
export const THE_OFFERED = 'what else holds it';

/** Keeps what the user is being asked about. Returns the offer's id. */
export async function makeOffer(db: Db, { sessionId, turnId }: Unwanted, further: Mark[]): Promise<string> {
  const id = randomUUID();
  const marks = further.map((mark) => ({ kind: mark.kind, id: mark.id, kept: mark.kept }));
  await sql`delete from memory_offers where at < now() - ${OPEN_FOR}`.execute(db);
  await sql`
    insert into memory_offers (id, session_id, turn_id, marks)
    values (${id}, ${sessionId}, ${turnId ?? null}, ${json(marks)})`.execute(db);
  return id;
}

async function take(db: Db, condition: RawBuilder<unknown>): Promise<Unwanted | undefined> {
  const { rows } = await sql<{ sessionId: string | null; turnId: string | null; marks: Mark[] }>`
    delete from memory_offers o where at > now() - ${OPEN_FOR} and ${condition}
    returning session_id, turn_id, marks`.execute(db);
  const [offer] = rows;
  // The question quoted the things, so it goes with them.
  return offer && { sessionId: offer.sessionId, marks: offer.marks, messageIds: offer.turnId ? [offer.turnId] : [] };
}

/** Takes the offer with this whole id. Call it in the transaction that erases. */
export const offerWithId = (db: Db, id: string): Promise<Unwanted | undefined> =>
  take(db, sql`id::text = ${id.toLowerCase()}`);

/** Takes the offer that a turn answers: the one in the reply to the request before it. */
export function offerBefore(db: Db, { turnId }: { turnId: string }): Promise<Unwanted | undefined> {
  return take(
    db,
    sql`turn_id = (
      select earlier.id from turns answer
      join turns earlier on earlier.conversation_id = answer.conversation_id and earlier.seq < answer.seq
      join messages request on request.id = earlier.id and request.role = 'user' and request.text <> ''
      where answer.id = (select coalesce(continues, id) from turns where id = ${turnId})
      order by earlier.seq desc limit 1)
    and not exists (select from messages where turn_id = o.turn_id and heard < length(text) * ${sql.lit(HEARD_SHARE)})`,
  );
}

/** Whether an offer is open in the conversation. */
export async function hasOffered(db: Db, conversationId: string): Promise<boolean> {
  const { rows } = await sql`
    select from memory_offers o join turns t on t.id = turn_id
    where conversation_id = ${conversationId} and at > now() - ${OPEN_FOR}`.execute(db);
  return rows.length > 0;
}
