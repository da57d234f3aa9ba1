import { sql } from 'kysely';
import type { Db } from '#db/database';
import type { Embedder } from '#models/embedder';
import { storedVector } from './stored-vector.ts';

/** Small, because a turn's queries wait for the embedded database while it stores a batch. */
const BATCH_SIZE = 4;

export type Learn = (options?: { signal?: AbortSignal }) => Promise<void>;

async function lackingVectors(db: Db, model: string): Promise<{ id: string; text: string }[]> {
  // Two ranges, because an index cannot serve "not equal". The order makes the planner use it.
  const { rows } = await sql<{ id: string; text: string }>`
    select id, left(coalesce(
      (select text from messages where id = lacking.id), (select text from facts where id = lacking.id), ''), 2000) as text
    from (
      (select id from memory_vectors where model < ${model} order by model desc limit ${sql.lit(BATCH_SIZE)})
      union all
      (select id from memory_vectors where model > ${model} order by model desc limit ${sql.lit(BATCH_SIZE)})
    ) lacking`.execute(db);
  return rows;
}

/** Embeds whatever has no vector from this model. Calls take turns, and an aborted one ends early without an error. */
export function createLearner({ db, embedder }: { db: Db; embedder: Embedder }): Learn {
  async function catchUp(signal?: AbortSignal): Promise<void> {
    while (!signal?.aborted) {
      const rows = await lackingVectors(db, embedder.model);
      if (rows.length === 0) return;
      const texts = rows.map((row) => row.text);
      const vectors = await embedder.embed(texts, { background: true, signal });
      for (const [i, { id }] of rows.entries()) {
        // An update, so that what was forgotten in the meantime gets no vector. A lost one is only made again, so the
        // commit need not wait for the disk.
        await sql`
          update memory_vectors set model = ${embedder.model}, embedding = ${storedVector(vectors[i] as Float32Array)}
          where id = ${id} and set_config('synchronous_commit', 'off', true) = 'off'`.execute(db);
      }
    }
  }

  let queue: Promise<unknown> = Promise.resolve();
  return ({ signal } = {}) => {
    const done = queue.then(() => catchUp(signal));
    queue = done.catch(() => undefined);
    return done.catch((error: unknown) => {
      if (!signal?.aborted) throw error;
    });
  };
}
