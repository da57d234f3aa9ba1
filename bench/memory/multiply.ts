import { sql } from 'kysely';
import type { Db } from '#db/database';
import { SKETCH } from '#features/memory/recall/passage-vectors';

const SKETCH_BYTES = SKETCH.words * 4;

/** Copies every indexed message, with its words and vectors, inside the database: several times quicker than importing. */
export async function multiply(db: Db, times: number): Promise<void> {
  const { rows } = await sql<{ last: number }>`select max(position) as last from memory_nodes`.execute(db);
  const last = sql.lit(rows[0]?.last ?? 0);
  await sql`alter table messages disable trigger memory_follows_inserts`.execute(db);
  for (let copy = 1; copy < times; copy++) {
    const id = sql`md5(n.id::text || ${sql.lit(copy)})::uuid`;
    const position = sql`(n.position + ${sql.lit(copy)} * ${last})`;
    const littleEndian = sql`decode(regexp_replace(encode(int4send(${position}), 'hex'), '(..)(..)(..)(..)', '\\4\\3\\2\\1'), 'hex')`;
    await sql`
      insert into messages (id, session_id, conversation_id, role, text, at)
      select ${id}, session_id, conversation_id, role, text, m.at from memory_nodes n join messages m using (id)
      where n.position <= ${last}`.execute(db);
    await sql`
      insert into memory_nodes (id, position, scope, source, at, words) overriding system value
      select ${id}, ${position}, scope, source, at, words from memory_nodes n where position <= ${last} order by n.position`.execute(
      db,
    );
    await sql`
      insert into memory_vectors (id, scope, model, vectors, sketches)
      select ${id}, n.scope, model, vectors, (
        select string_agg(${littleEndian} || substr(sketches, start + 4, ${sql.lit(SKETCH_BYTES - 4)}), '')
        from generate_series(1, length(sketches), ${sql.lit(SKETCH_BYTES)}) start)
      from memory_nodes n join memory_vectors using (id) where n.position <= ${last} order by n.position`.execute(db);
  }
  await sql`select gin_clean_pending_list('memory_nodes_by_word')`.execute(db);
}
