import { sql } from 'kysely';
import type { Scope } from '#agent/index';
import type { Db } from '#db/database';
import type { Library } from '../library.ts';
import { type Shown, shownIn, TOOLS } from './shown.ts';
import { supportFor } from './support.ts';

/** How many turns back a reply may have taken what an earlier one told from a file. */
const FOLLOWED_TURNS = 24;
/** A reply that shares no word with what it was shown is taken to rest on this many of the best passages. */
const UNSUPPORTED_PASSAGES = 3;

interface Answer {
  id: string;
  request: string;
  reply: string;
}

const textOf = (role: string, turnId: string) =>
  sql`(select coalesce(string_agg(text, ' '), '') from messages where turn_id = ${sql.ref(turnId)} and role = ${role})`;

/** What the turns that used a document tool were shown, and what of that their stored replies rest on. */
async function sourcesOf(db: Db, turnIds: string[]): Promise<{ id: string; shown: Shown[]; sources(): Shown[] }[]> {
  const { rows } = await sql<Answer & { calls: { tool: string; data: unknown }[] }>`
    select r.turn_id as id, ${textOf('user', 'r.turn_id')} as request, ${textOf('assistant', 'r.turn_id')} as reply,
      json_agg(json_build_object('tool', r.tool, 'data', x.data) order by r.position) as calls
    from receipts r join receipt_texts x on x.receipt_id = r.id
    where r.turn_id = any (${turnIds}::uuid[]) and r.tool = any (${Object.values(TOOLS)})
    group by r.turn_id`.execute(db);
  return rows.map(({ id, request, reply, calls }) => {
    const shown = shownIn(calls);
    return { id, shown, sources: () => supportFor(reply, request, shown) };
  });
}

/** The first source of the turn before this one. */
export async function lastSource(db: Db, { conversationId, turnId }: Scope): Promise<Shown | undefined> {
  const { rows } = await sql<{ id: string }>`
    select id from turns where conversation_id = ${conversationId} and seq < (select seq from turns where id = ${turnId})
    order by seq desc limit 1`.execute(db);
  const [last] = await sourcesOf(
    db,
    rows.map(({ id }) => id),
  );
  return last?.sources()[0];
}

/** For each turn, those that read files and that it had in view: itself, its history, and what was recalled for it. */
async function readersBehind(db: Db, turnIds: string[]): Promise<(Answer & { readers: string[] })[]> {
  const { rows } = await sql<Answer & { readers: string[] }>`
    select t.id, ${textOf('user', 't.id')} as request, ${textOf('assistant', 't.id')} as reply, behind.readers
    from turns t, lateral (
      select json_agg(seen.id) as readers from (
        select id from turns where conversation_id = t.conversation_id and seq between t.seq - ${FOLLOWED_TURNS} and t.seq
        union
        select (select turn_id from messages where id = (recalled #>> '{}')::uuid)
        from traces, jsonb_path_query(trace, '$.recalled[*] ? (@.kind == "message").id') recalled where turn_id = t.id
      ) seen
      where (select true from receipts where turn_id = seen.id and tool = any (${Object.values(TOOLS)}) limit 1)
    ) behind
    where t.id = any (${turnIds}::uuid[]) and behind.readers is not null`.execute(db);
  return rows;
}

/** Those of these turns whose reply rests on a file that has changed or gone since, or repeats a reply that does. */
export async function outdatedTurns(db: Db, library: Library, turnIds: string[]): Promise<string[]> {
  const turns = await readersBehind(db, turnIds);
  if (turns.length === 0) return [];
  const checks = new Map<string, Promise<boolean>>();
  function hasChanged(place: Shown): Promise<boolean> {
    const key = [place.root, place.path, place.fileDigest].join('\n');
    const check = checks.get(key) ?? library.hasChanged(place);
    checks.set(key, check);
    return check;
  }
  const lost = new Map<string, Shown[]>();
  for (const { id, shown, sources } of await sourcesOf(db, [...new Set(turns.flatMap(({ readers }) => readers))])) {
    // A bare "yes", or an answer in another language, has no word of the passage that it came from.
    const found = sources();
    const used = found.length > 0 ? found : shown.slice(0, UNSUPPORTED_PASSAGES);
    const changed = await Promise.all(used.map(hasChanged));
    lost.set(
      id,
      used.filter((_, index) => changed[index]),
    );
  }
  const isOutdated = ({ id, request, reply, readers }: (typeof turns)[number]): boolean =>
    lost.has(id)
      ? Boolean(lost.get(id)?.length)
      : supportFor(
          reply,
          request,
          readers.flatMap((reader) => lost.get(reader) ?? []),
        ).length > 0;
  return turns.filter(isOutdated).map(({ id }) => id);
}
