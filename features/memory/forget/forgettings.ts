import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Db } from '#db/database';
import { hasTable } from '#db/migrate';
import { json } from '#db/storable';
import { digestsOf } from '../tombstones.ts';
import type { Erased, Unwanted } from './erase.ts';
import { markOfCut, markSchema } from './marks.ts';

/** Each of its rows is one act of forgetting, and holds that act's id. */
export const FORGETTINGS_TABLE = 'memory_forgettings';
/** These change with every act of forgetting, also when there was nothing to erase. */
export const BOOKKEEPING_TABLES = [FORGETTINGS_TABLE, 'memory_tombstones', 'memory_erasures'];

const ids = z.array(z.guid()).default([]);

/** One act of forgetting, with none of the text. It is enough to do it again in an earlier copy of the database. */
export const forgettingSchema = z.object({
  id: z.guid(),
  at: z.coerce.date(),
  sessionId: z.guid().nullable(),
  /** The tombstones of the statements. */
  digests: z.array(z.string()),
  factIds: ids,
  /** These went whole. */
  messageIds: ids,
  conversationId: z.guid().optional(),
  marks: z.array(markSchema).default([]),
  /** What also held it, and was left for the user to decide about. */
  spared: ids,
});
export type Forgetting = z.infer<typeof forgettingSchema>;

export async function storeForgetting(db: Db, { id, at, ...record }: Forgetting): Promise<void> {
  await sql`insert into memory_forgettings values (${id}, ${json(record)}, ${at}) on conflict do nothing`.execute(db);
}

export function recordForgetting(db: Db, unwanted: Unwanted, erased: Erased): Promise<void> {
  const { sessionId, messageIds = [], conversationId, marks = [] } = unwanted;
  return storeForgetting(db, {
    ...{ id: randomUUID(), at: new Date(), sessionId, messageIds, conversationId },
    digests: digestsOf(erased.statements),
    factIds: erased.facts.map(({ id }) => id),
    marks: [...marks.filter(({ kind }) => kind !== 'message'), ...erased.cuts.map(markOfCut), ...erased.records],
    spared: erased.further.map(({ id }) => id),
  });
}

export async function countForgettings(db: Db): Promise<number> {
  return (await sql<{ count: number }>`select count(*) from memory_forgettings`.execute(db)).rows[0]?.count ?? 0;
}

/** Oldest first. A database from before they were recorded has none. */
export async function readForgettings(db: Db): Promise<Forgetting[]> {
  if (!(await hasTable(db, FORGETTINGS_TABLE))) return [];
  const { rows } = await sql<{ id: string; at: Date; record: object }>`
    select id, at, record from memory_forgettings order by at, id`.execute(db);
  return rows.map(({ record, ...row }) => forgettingSchema.parse({ ...record, ...row }));
}
