import { sql } from 'kysely';
import type { Db } from '#db/database';

/** Locks something that the whole home shares, until the transaction ends. */
export async function lock(db: Db, what: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${`everyday:${what}`}))`.execute(db);
}
