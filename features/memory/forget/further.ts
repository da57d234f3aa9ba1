import { sql } from 'kysely';
import { sentencesOf } from '../words.ts';
import { type Erasure, inOwnConversation, inScope, mayTell } from './erasure.ts';
import { type Mark, markOfCut } from './marks.ts';
import { redact, redactJson } from './secret.ts';

/** Something that holds what is forgotten, and is more than a trace of it. It goes only if the user agrees. */
export interface Further extends Mark {
  text: string;
  /** The list that an item is on. */
  list?: string | null;
  /** Set for what only one session may see. */
  sessionId?: string | null;
  /** It is a reminder from a private conversation, whose words no other may repeat. */
  isPrivate?: boolean;
}

/** The things that the user made and that have a word like the secret's. */
export async function thingsLike(erasure: Erasure): Promise<Further[]> {
  const own = inOwnConversation(erasure);
  const { rows } = await sql<Further>`
    select *, exists (
      select from reminders r join conversations c on c.id = r.conversation_id where r.id = things.id and c.private
    ) as is_private from (
      select 'fact' as kind, id, text, null as list, session_id from facts where ${inScope(erasure, 'session_id')}
      union all select 'reminder', id, text, null, null from reminders where ${own}
      union all select 'item', i.id, text, name, null from list_items i join lists l on l.id = list_id
      union all select 'timer', id, name, null, null from timers where ${own}
      union all select 'lesson', id, text, null, null from lessons) things
    where ${mayTell(erasure, sql`text`)}`.execute(erasure.db);
  return rows;
}

/** What still holds the secret once its traces are erased, the user's own things and words first. */
export async function findFurther(erasure: Erasure): Promise<Further[]> {
  const { db, secret } = erasure;
  const held = (text: string): string[] => sentencesOf(text).filter(secret.holds);
  const things = (await thingsLike(erasure)).filter(({ text }) => held(text).length > 0);
  const messages = await sql<{ id: string; text: string; sessionId: string }>`
    select id, text, session_id from messages where ${inScope(erasure, 'session_id')} and ${mayTell(erasure, sql`text`)}
    order by role desc, position`.execute(db);
  const said = messages.rows.flatMap(({ id, text, sessionId }): Further[] => {
    const [first] = held(text);
    return first ? [{ ...markOfCut({ id, left: redact(text, secret.holds) }), text: first.trim(), sessionId }] : [];
  });
  const records = await sql<Pick<Mark, 'kind' | 'id'> & { texts: unknown }>`
    select 'receipt' as kind, r.id, jsonb_build_array(arguments, say, data) as texts
    from receipt_texts join receipts r on r.id = receipt_id join turns t on t.id = r.turn_id
    where ${inOwnConversation(erasure)} and ${mayTell(erasure, sql`concat(arguments, say, data)`)}
    union all
    select 'delivery', id, jsonb_build_array(text, announcement) from deliveries
    where ${inOwnConversation(erasure)} and ${mayTell(erasure, sql`concat(text, announcement)`)}`.execute(db);
  const recorded = records.rows
    .filter(({ texts }) => JSON.stringify(redactJson(texts, secret.holds)) !== JSON.stringify(texts))
    .map(({ kind, id }) => ({ kind, id, text: '' }));
  return [...things, ...said, ...recorded];
}
