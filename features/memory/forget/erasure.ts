import { type RawBuilder, sql } from 'kysely';
import type { Sought } from '#agent/index';
import type { Db } from '#db/database';
import { sentencesOf } from '../words.ts';
import { redact, type Secret } from './secret.ts';

/** One act of forgetting, under way in a transaction. */
export interface Erasure {
  db: Db;
  /** Null when what is forgotten belonged to every session. */
  sessionId: string | null;
  secret: Secret;
}

export const inScope = ({ sessionId }: Erasure, column: string): RawBuilder<boolean> =>
  sessionId === null ? sql`true` : sql`${sql.ref(column)} = ${sessionId}`;

/** Narrows a scan to the rows that are worth a closer look. */
export const mayTell = ({ secret }: Erasure, text: RawBuilder<unknown>): RawBuilder<boolean> =>
  sql`(${sql.join([sql`false`, ...secret.patterns.map((group) => sql`${text} ilike all (${group}::text[])`)], sql` or `)})`;

export const inOwnConversation = (erasure: Erasure): RawBuilder<boolean> =>
  sql`conversation_id in (select id from conversations where ${inScope(erasure, 'session_id')})`;

export const mentions = ({ secret }: Erasure, text: string): boolean =>
  sentencesOf(text).some((one) => secret.tells(one));

/** The erasure as the other features' hooks see it. */
export const soughtIn = (erasure: Erasure): Sought => ({
  db: erasure.db,
  inScope: inOwnConversation(erasure),
  mayMention: (text) => mayTell(erasure, text),
  mentions: (text) => mentions(erasure, text),
  redact: (text) => redact(text, (one) => erasure.secret.tells(one)),
});
