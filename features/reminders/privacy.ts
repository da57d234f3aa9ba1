import { sql } from 'kysely';
import type { Db } from '#db/database';

/** Who reads a reply. A protocol method has no conversation, and its answer is not stored. */
export interface Reader {
  db: Db;
  conversationId?: string;
  isPrivate?: boolean;
}

/** Marks what a private conversation set as hidden, if the reply will be stored in an ordinary one. */
export async function withPrivacy<Row extends { conversationId: string }>(
  rows: Row[],
  { db, conversationId, isPrivate }: Reader,
): Promise<(Row & { isHidden: boolean })[]> {
  const isStored = conversationId !== undefined && !isPrivate;
  const sources = rows.map((row) => row.conversationId);
  const found = sql<{ id: string }>`select id from conversations where id = any (${sources}::uuid[]) and private`;
  const hidden = isStored ? (await found.execute(db)).rows : [];
  return rows.map((row) => ({ ...row, isHidden: hidden.some(({ id }) => id === row.conversationId) }));
}
