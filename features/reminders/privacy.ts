import type { Db } from '#db/database';
import { privateAmong } from './store.ts';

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
  const hidden = isStored ? await privateAmong(db, sources) : [];
  return rows.map((row) => ({ ...row, isHidden: hidden.includes(row.conversationId) }));
}
