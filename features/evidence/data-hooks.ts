import { sql } from 'kysely';
import type { DataHooks, Sought } from '#agent/index';
import type { GroundedAnswer } from './protocol.ts';

/** Deletes the recorded queries and stored answers whose text holds something that the user wants forgotten. */
async function forget({ db, mentions }: Sought): Promise<void> {
  const queries = await sql<{ key: string; text: string }>`select key, text from evidence_queries`.execute(db);
  const keys = queries.rows.filter(({ text }) => mentions(text)).map(({ key }) => key);
  if (keys.length > 0) await sql`delete from evidence_queries where key = any(${keys})`.execute(db);

  const results = await sql<{ id: string; body: string }>`select id, body from evidence_results`.execute(db);
  const ids = results.rows.flatMap(({ id, body }) => {
    const { question, reply }: GroundedAnswer = JSON.parse(body);
    return mentions(question) || mentions(reply) ? id : [];
  });
  if (ids.length > 0) await sql`delete from evidence_results where id = any(${ids})`.execute(db);
}

export const data: DataHooks = { forget, caches: ['evidence/index'] };
