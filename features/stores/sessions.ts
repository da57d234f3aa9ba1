import { sql } from 'kysely';
import { listSessions, locate, openConversation } from '#agent/conversations/conversations';
import type { Needs } from '#agent/index';
import { sessionNamed } from '#features/conversations/index';
import { refuse } from '#protocol/index';
import { toolPrefix } from './application.ts';
import type { World } from './callbacks.ts';
import type { Conversation } from './guest/context.ts';

const SEARCHED_MESSAGES = 20_000;
const EXCERPT_CHARACTERS = 160;

/** The grant of sessions. Private conversations do not exist for it. */
export function sessionCallbacks({
  db,
  events,
}: Needs<'db' | 'events'>): Pick<World, keyof World & `sessions.${string}`> {
  const changed = (): void => events.changed('conversations');
  return {
    'sessions.list': async () => (await listSessions(db)).map(({ id: _id, ...session }) => session),
    async 'sessions.conversations'({ session, search, limit }, caller) {
      const at = (column: string) => sql`strpos(lower(${sql.ref(column)}), lower(${search}))`;
      // A request to search holds the very words, and would always find itself.
      const isLookUp = sql`exists (
        select from receipts r
        where r.turn_id = m.turn_id and effect = 'read' and starts_with(tool, ${toolPrefix(caller.store)}))`;
      const mentions = search
        ? sql`
          select distinct on (conversation_id) conversation_id,
            substr(text, greatest(1, ${at('text')} - 40), ${EXCERPT_CHARACTERS}) as excerpt
          from (select conversation_id, turn_id, position, text from messages order by position desc limit ${SEARCHED_MESSAGES}) m
          where ${at('text')} > 0 and not ${isLookUp} order by conversation_id, position desc`
        : sql`select null::uuid as conversation_id, null as excerpt`;
      const { rows } = await sql<Omit<Conversation, 'activeAt' | 'current'> & { activeAt: Date }>`
        select c.id, s.name as session, title, head as turns, active_at, excerpt
        from conversations c join sessions s on s.id = session_id left join (${mentions}) m on conversation_id = c.id
        where not private
          ${session ? sql`and lower(s.name) = lower(${session})` : sql``}
          ${search ? sql`and (excerpt is not null or ${at('title')} > 0 or ${at('s.name')} > 0)` : sql``}
        order by active_at desc limit ${limit}`.execute(db);
      const { conversationId } = await locate(db, { conversationId: caller.conversationId });
      return rows.map((row) => ({ ...row, excerpt: row.excerpt ?? undefined, current: row.id === conversationId }));
    },
    async 'sessions.rename'({ session, name }) {
      const [found, taken] = [await sessionNamed(db, session), await sessionNamed(db, name)];
      if (!found) refuse(`There is no session "${session}".`);
      if (taken && taken.id !== found.id) refuse(`There is already a session "${taken.name}".`);
      await db.updateTable('sessions').set({ name }).where('id', '=', found.id).execute();
      changed();
    },
    async 'sessions.renameConversation'({ conversationId, title }) {
      const renamed = await db
        .updateTable('conversations')
        .set({ title })
        .where('id', '=', conversationId)
        .where('private', '=', false)
        .returning('id')
        .executeTakeFirst();
      if (!renamed) refuse(`There is no conversation ${conversationId}.`);
      changed();
    },
    async 'sessions.switch'(target, { store }) {
      if ((await locate(db, target)).isPrivate) refuse(`There is no conversation ${target.conversationId}.`);
      const opened = await openConversation(db, target);
      changed();
      events.emit({ type: 'store.switched', store, ...opened });
      return { conversationId: opened.conversationId };
    },
  };
}
