import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Scope } from '#agent/index';
import type { Db } from '#db/database';
import { DAY_MS } from '#runtime/durations';
import type { Story } from './feeds.ts';

type Place = Pick<Scope, 'conversationId' | 'isPrivate'>;

export type Listed = ReturnType<typeof createListed>;

/**
 * The headlines that each conversation heard last. Their ids are stored, unless it is private, since the host may exit
 * between two requests. The stories stay in memory, since a feed may move on.
 */
export function createListed(db: Db) {
  const held = new LRUCache<string, Story[]>({ max: 200, ttl: DAY_MS });
  return {
    async set({ conversationId, isPrivate }: Place, stories: Story[]): Promise<void> {
      held.set(conversationId, stories);
      if (isPrivate) return;
      await sql`
        insert into news_listed values (${conversationId}, ${stories.map(({ id }) => id)}::text[])
        on conflict (conversation_id) do update set stories = excluded.stories`.execute(db);
    },
    /** In the order that they were said. One that can no longer be found among the `latest` is undefined. */
    async of({ conversationId, isPrivate }: Place, latest: () => Promise<Story[]>): Promise<(Story | undefined)[]> {
      const kept = held.get(conversationId) ?? [];
      if (isPrivate) return kept;
      const { rows } = await sql<{ stories: string[] }>`
        select stories from news_listed where conversation_id = ${conversationId}`.execute(db);
      const ids = rows[0]?.stories ?? [];
      const known = ids.every((id) => kept.some((story) => story.id === id)) ? kept : await latest();
      return ids.map((id) => known.find((story) => story.id === id));
    },
  };
}
