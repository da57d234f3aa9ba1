import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '#db/database';
import { refuse } from '#protocol/index';
import { sha256 } from '#runtime/sha256';
import type { GroundedAnswer } from '../protocol.ts';

const MAX_RESULT_BYTES = 256_000;
const KEPT_RESULTS = 1000;
const KEPT_DAYS = 30;

const expiry = sql`now() - make_interval(days => ${KEPT_DAYS})`;

export async function pruneResults(db: Db): Promise<void> {
  await sql`
    delete from evidence_results where stored_at < ${expiry}
      or id in (select id from evidence_results order by stored_at desc offset ${KEPT_RESULTS})`.execute(db);
}

/** Its id, or null if it is too large to keep. */
export async function storeResult(db: Db, roots: string[], answer: GroundedAnswer): Promise<string | null> {
  const [id, body] = [randomUUID(), JSON.stringify(answer)];
  if (Buffer.byteLength(body) > MAX_RESULT_BYTES) return null;
  await sql`
    insert into evidence_results (id, roots, body, digest) values (${id}, ${roots}, ${body}, ${sha256(body)})`.execute(
    db,
  );
  await pruneResults(db);
  return id;
}

export async function readResult(db: Db, id: string): Promise<GroundedAnswer & { digest: string; storedAt: string }> {
  const { rows } = await sql<{ body: string; digest: string; at: Date }>`
    select body, digest, stored_at as at from evidence_results where id = ${id} and stored_at >= ${expiry}`.execute(db);
  const [row] = rows;
  if (!row) refuse(`There is no stored answer ${id}. Answers are kept for ${KEPT_DAYS} days.`);
  if (sha256(row.body) !== row.digest)
    refuse(`The stored answer ${id} no longer matches its digest. Ask the question again.`);
  return { ...JSON.parse(row.body), digest: row.digest, storedAt: row.at.toISOString() };
}

export async function forgetResults(db: Db, root: string): Promise<number> {
  const { rows } = await sql`delete from evidence_results where ${root} = any(roots) returning id`.execute(db);
  return rows.length;
}
