import { type RawBuilder, sql } from 'kysely';
import type { Db } from '#db/database';
import { usageError } from '#protocol/index';
import type { MemoryLink, MemoryNode } from './protocol.ts';
import './tables.ts';

const MAX_LINKS = 100;
const LINKED_CHARACTERS = 300;

export type StoredNode = MemoryNode & { sessionId: string | null };
type Row = Omit<StoredNode, 'at' | 'until'> & { at: Date; until: Date | null };

async function read(db: Db, condition: RawBuilder<unknown>): Promise<StoredNode[]> {
  const { rows } = await sql<Row>`
    select n.id, n.kind, n.text, n.at, n.session_id, (select name from sessions where id = n.session_id) as session,
      f.ended_at as until, f.origin, f.pinned is true as pinned, (f.topic = 'secret') is true as secret,
      (select name from sessions where id = f.shared_from) as shared_from, (select role from messages where id = n.id)
    from graph_nodes n left join lateral (select * from facts where id = n.id offset 0) f on true
    where ${condition}`.execute(db);
  return rows.map((row) => ({ ...row, at: row.at.toISOString(), until: row.until?.toISOString() ?? null }));
}

/** The facts, preferences, people and things that hold in a session, the latest first. */
export function listNodes(
  db: Db,
  { sessionId, kinds, limit }: { sessionId: string; kinds: string[]; limit: number },
): Promise<StoredNode[]> {
  return read(
    db,
    sql`n.id = any (array(
      select id from (
        select id, kind, session_id, at from facts where ended_at is null
        union all
        select id, kind, session_id, at from entities e where exists (
          select from memory_links join facts on facts.id = from_id where to_id = e.id and ended_at is null)) held
      where (session_id = ${sessionId} or session_id is null) and kind = any (${kinds}::text[])
      order by at desc limit ${limit})) order by n.at desc, n.text`,
  );
}

export const nodesWithIds = (db: Db, ids: string[]): Promise<StoredNode[]> =>
  read(db, sql`n.id = any (${ids}::uuid[]) order by n.at, n.id`);

/** The one node whose id starts so. */
export async function findNode(db: Db, prefix: string): Promise<StoredNode> {
  const [low, high] = ['0', 'f'].map((digit) => prefix.replaceAll('-', '').padEnd(32, digit).slice(0, 32));
  const [node, another] = await read(db, sql`n.id between ${low}::uuid and ${high}::uuid limit 2`);
  if (node && !another) return node;
  const count = node ? 'More than one' : 'No';
  throw usageError(`${count} memory's id starts with "${prefix}". \`sayso memory\` lists them.`);
}

export async function linksOf(db: Db, id: string): Promise<MemoryLink[]> {
  const { rows } = await sql<Omit<MemoryLink, 'node'> & { other: string }>`
    (select type, 'out' as direction, to_id as other from graph_links where from_id = ${id} limit ${MAX_LINKS})
    union
    (select type, 'in', from_id from graph_links where to_id = ${id} limit ${MAX_LINKS})`.execute(db);
  const nodes = await nodesWithIds(
    db,
    rows.map(({ other }) => other),
  );
  return nodes.flatMap(({ sessionId: _session, ...node }) =>
    rows
      .filter(({ other }) => other === node.id)
      .map(({ type, direction }) => ({
        type,
        direction,
        node: { ...node, text: node.text.slice(0, LINKED_CHARACTERS).toWellFormed() },
      })),
  );
}
