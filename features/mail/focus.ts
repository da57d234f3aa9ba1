import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Scope } from '#agent/index';
import type { Db } from '#db/database';
import type { Ref } from './imap/messages.ts';

const KEPT_MS = 30 * 60_000;

/** The messages that a conversation is about. */
export interface Focus {
  listed?: Ref[];
  /** The one that was read last. */
  current?: Ref;
  draft?: Ref;
}

type Place = Pick<Scope, 'conversationId' | 'isPrivate' | 'now'>;

export type Focuses = ReturnType<typeof createFocuses>;

/** It is stored, since the host may exit between two requests. A private conversation's stays in memory. */
export function createFocuses(db: Db) {
  const held = new LRUCache<string, Focus>({ max: 1000, ttl: KEPT_MS });

  async function of({ conversationId, isPrivate, now }: Place): Promise<Focus> {
    if (isPrivate) return held.get(conversationId) ?? {};
    const { rows } = await sql<{ focus: Focus }>`
      select focus from mail_focus where conversation_id = ${conversationId} and at > ${new Date(+now - KEPT_MS)}`.execute(
      db,
    );
    return rows[0]?.focus ?? {};
  }

  return {
    of,
    async change(place: Place, changes: Focus): Promise<void> {
      const focus = { ...(await of(place)), ...changes };
      if (place.isPrivate) return void held.set(place.conversationId, focus);
      await sql`
        insert into mail_focus values (${place.conversationId}, ${JSON.stringify(focus)}::jsonb, ${place.now})
        on conflict (conversation_id) do update set focus = excluded.focus, at = excluded.at`.execute(db);
    },
  };
}
