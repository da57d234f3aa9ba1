import { sql } from 'kysely';
import type { Fact, Session } from '../facts.ts';

/** The replaced facts that have these ids or that these replaced, the latest first, each with what holds in its place. */
export async function replacedFacts({ db, sessionId }: Session, ids: string[]): Promise<{ old: Fact; heir?: Fact }[]> {
  if (ids.length === 0) return [];
  const { rows } = await sql<Fact>`
    with recursive back as (
      select * from facts where id = any (${ids}::uuid[]) union select f.* from facts f join back on f.replaced_by = back.id
    ), forth as (
      select * from facts where id = any (${ids}::uuid[]) union select f.* from facts f join forth on f.id = forth.replaced_by)
    select * from (select * from back union select * from forth) versions
    where coalesce(session_id, ${sessionId}) = ${sessionId} order by at desc`.execute(db);
  const byId = new Map(rows.map((fact) => [fact.id, fact]));
  const heirOf = (fact?: Fact): Fact | undefined => (fact?.endedAt ? heirOf(byId.get(fact.replacedBy ?? '')) : fact);
  return rows.filter(({ endedAt }) => endedAt).map((old) => ({ old, heir: heirOf(old) }));
}
