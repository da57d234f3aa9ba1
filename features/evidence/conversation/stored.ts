import { sql } from 'kysely';
import type { Scope } from '#agent/index';
import type { Db } from '#db/database';
import type { Library } from '../library.ts';
import { type Shown, shownIn, TOOLS } from './shown.ts';
import { supportFor } from './support.ts';

/** What the stored replies of these turns rest on. */
async function sourcesOf(db: Db, turnIds: string[]): Promise<{ id: string; sources: Shown[] }[]> {
  const textOf = (role: string) =>
    sql`(select coalesce(string_agg(text, ' '), '') from messages where turn_id = r.turn_id and role = ${role})`;
  const { rows } = await sql<{ id: string; request: string; reply: string; calls: { tool: string; data: unknown }[] }>`
    select r.turn_id as id, ${textOf('user')} as request, ${textOf('assistant')} as reply,
      json_agg(json_build_object('tool', r.tool, 'data', x.data) order by r.position) as calls
    from receipts r join receipt_texts x on x.receipt_id = r.id
    where r.turn_id = any (${turnIds}::uuid[]) and r.tool = any (${Object.values(TOOLS)})
    group by r.turn_id`.execute(db);
  return rows.map(({ id, request, reply, calls }) => ({ id, sources: supportFor(reply, request, shownIn(calls)) }));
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
  return last?.sources[0];
}

/** Those of these turns whose reply rests on a file that has changed or gone since. */
export async function outdatedTurns(db: Db, library: Library, turnIds: string[]): Promise<string[]> {
  const outdated: string[] = [];
  for (const { id, sources } of await sourcesOf(db, turnIds)) {
    if ((await Promise.all(sources.map((one) => library.hasChanged(one)))).includes(true)) outdated.push(id);
  }
  return outdated;
}
