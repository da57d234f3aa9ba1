import { sql } from 'kysely';
import type { DataHooks } from '#agent/index';
import type { Db } from '#db/database';
import { digestOf, leaveTombstones } from '../tombstones.ts';
import { sentencesOf } from '../words.ts';
import { erase } from './erase.ts';
import { type Forgetting, readForgettings, storeForgetting } from './forgettings.ts';
import { secretOf } from './secret.ts';

const POSITIONS_PER_PAGE = 200;

interface Said {
  /** Set for a fact. */
  factId?: string;
  sessionId: string | null;
  text: string;
  at: Date;
}

/** The facts and the user's sentences that have these digests. A record of forgetting has only the digests, so its words come from these. */
async function findSaid(db: Db, digests: Set<string>): Promise<Map<string, Said[]>> {
  const found = new Map<string, Said[]>();
  function consider(said: Said): void {
    const digest = digestOf(said.text);
    if (digests.has(digest)) found.set(digest, [...(found.get(digest) ?? []), said]);
  }
  if (digests.size === 0) return found;
  (await sql<Said>`select id as fact_id, session_id, text, at from facts`.execute(db)).rows.forEach(consider);
  const { rows: ends } = await sql<{ last: number | null }>`select max(position) as last from messages`.execute(db);
  for (let after = 0; after < (ends[0]?.last ?? 0); after += POSITIONS_PER_PAGE) {
    const { rows } = await sql<Said>`
      select session_id, text, at from messages
      where position > ${after} and position <= ${after + POSITIONS_PER_PAGE} and role = 'user'`.execute(db);
    for (const row of rows) for (const text of sentencesOf(row.text)) consider({ ...row, text });
  }
  return found;
}

/** Drops the digests that have a tombstone in this copy. If such a text is here, the user asked to remember it again. */
async function withoutTombstoned(db: Db, forgetting: Forgetting): Promise<Forgetting> {
  const { rows } = await sql<{ digest: string }>`
    select unnest(${forgetting.digests}::text[]) as digest
    except select digest from memory_tombstones where session_id is not distinct from ${forgetting.sessionId}`.execute(
    db,
  );
  return { ...forgetting, digests: rows.map(({ digest }) => digest) };
}

/** Undefined if this copy has nothing of the session. A fact may have been moved there from another since. */
async function scopeOf(db: Db, { sessionId, factIds }: Forgetting): Promise<string | null | undefined> {
  if (sessionId === null) return null;
  const { rows } = await sql<{ id: string | null }>`
    select session_id as id, 1 as rank from facts where id = any (${factIds}::uuid[])
    union all select id, 2 from sessions where id = ${sessionId} order by rank limit 1`.execute(db);
  return rows[0]?.id;
}

async function repeat(db: Db, forgetting: Forgetting, found: Map<string, Said[]>, hooks: DataHooks[]): Promise<void> {
  const { at, digests, messageIds, conversationId, marks, spared } = forgetting;
  const sessionId = await scopeOf(db, forgetting);
  if (sessionId === undefined) return;
  const said = digests
    .flatMap((digest) => found.get(digest) ?? [])
    .filter((one) => one.at <= at && (sessionId === null || one.sessionId === sessionId));
  const factIds = [...forgetting.factIds, ...said.flatMap(({ factId }) => factId ?? [])];
  const sought = [...new Set(said.map(({ text }) => text))];
  const unwanted = { sessionId, factIds, messageIds, conversationId, marks, statements: sought };
  const { statements, further } = await erase(db, unwanted, hooks);
  await leaveTombstones(db, sessionId, digests);

  // The user was asked about every thing of theirs that stated it. Any other in this copy had been removed by then.
  const { tells } = secretOf(statements);
  const gone = further.filter(({ origin, id, text }) => origin === 'made' && !spared.includes(id) && tells(text));
  if (gone.length > 0) await erase(db, { sessionId, statements, marks: gone }, hooks);
}

/** Forgets, in a copy of the database, all that was forgotten after the copy was made. Call it in a transaction. */
export async function forgetAgain(db: Db, forgettings: Forgetting[], hooks: DataHooks[]): Promise<number> {
  const known = new Set((await readForgettings(db)).map(({ id }) => id));
  const missing = forgettings.filter(({ id }) => !known.has(id));
  const due: Forgetting[] = [];
  for (const forgetting of missing) due.push(await withoutTombstoned(db, forgetting));
  const found = await findSaid(db, new Set(due.flatMap(({ digests }) => digests)));
  for (const forgetting of due) await repeat(db, forgetting, found, hooks);
  for (const forgetting of missing) await storeForgetting(db, forgetting);
  return missing.length;
}
