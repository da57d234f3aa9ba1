import { sql } from 'kysely';
import { FORGOTTEN } from '#protocol/index';
import { sentencesOf } from '../words.ts';
import { type Erasure, inScope, mayTell } from './erasure.ts';
import { redact } from './secret.ts';

/** How many later turns may have had a turn in their prompts. */
export const WINDOW_TURNS = 24;
const MAX_QUESTION_CHARACTERS = 300;

export interface Message {
  id: string;
  turnId: string | null;
  conversationId: string;
  role: 'user' | 'assistant';
  text: string;
}

/** A message as it was, with what is `left` of it. */
export type Cut = Message & { left: string };

export const turnsOf = (messages: Message[]): string[] => messages.flatMap(({ turnId }) => turnId ?? []);

const COLUMNS = sql`id, turn_id, conversation_id, role, text`;

export async function readMessages({ db }: Erasure, ids: string[]): Promise<Message[]> {
  return (await sql<Message>`select ${COLUMNS} from messages where id = any (${ids}::uuid[])`.execute(db)).rows;
}

export async function repliesIn({ db }: Erasure, turnIds: string[]): Promise<Message[]> {
  const query = sql<Message>`select ${COLUMNS} from messages where turn_id = any (${turnIds}::uuid[]) and role = 'assistant'`;
  return (await query.execute(db)).rows;
}

/** Reads the text itself, because the search index holds only the start of a long message. */
export async function messagesTelling(erasure: Erasure): Promise<Cut[]> {
  const { rows } = await sql<Message & { question: string | null }>`
    select ${COLUMNS}, (
      select right(text, ${MAX_QUESTION_CHARACTERS}) from messages earlier
      where earlier.conversation_id = m.conversation_id and earlier.position < m.position
      order by position desc limit 1) as question
    from messages m where ${inScope(erasure, 'session_id')} and ${mayTell(erasure, sql`text`)}`.execute(erasure.db);
  return rows.flatMap(({ question, ...message }) => {
    const asked = sentencesOf(question?.trim() ?? '').at(-1);
    const left = redact(message.text, (sentence) => erasure.secret.tells(sentence, asked));
    return left === message.text ? [] : { ...message, left };
  });
}

/** A message with nothing left is not recalled. It keeps a mark only where a turn would otherwise seem silent. */
export async function store({ db }: Erasure, cuts: Cut[]): Promise<void> {
  const changed = cuts.filter(({ text, left }) => left !== text);
  const ids = changed.map(({ id }) => id);
  const texts = changed.map(({ left, turnId }) => (left === FORGOTTEN && turnId === null ? '' : left));
  await sql`
    update messages set text = cut.text, heard = null from unnest(${ids}::uuid[], ${texts}::text[]) cut (id, text)
    where messages.id = cut.id`.execute(db);
  // The reply to a request to forget is also kept apart, and may have named what else held the thing.
  await sql`
    update memory_erased_turns set reply = m.text from messages m
    where m.id = any (${ids}::uuid[]) and m.role = 'assistant' and m.turn_id = memory_erased_turns.turn_id`.execute(db);
  const emptied = changed.filter(({ left }) => left === FORGOTTEN).map(({ id }) => id);
  await sql`delete from memory_nodes where id = any (${emptied}::uuid[])`.execute(db);
  await sql`delete from memory_unread where message_id = any (${ids}::uuid[])`.execute(db);
}

/** The turns that had one of these in view: by recall, in the conversation's window, or word for word in a prompt. */
export async function turnsThatSaw(
  erasure: Erasure,
  { ids, turnIds, texts }: { ids: string[]; turnIds: string[]; texts: string[] },
): Promise<string[]> {
  const inJson = texts.map((text) => JSON.stringify(text).slice(1, -1));
  const { rows } = await sql<{ id: string }>`
    select later.id from turns seen join turns later on later.conversation_id = seen.conversation_id
      and later.seq between seen.seq and seen.seq + ${WINDOW_TURNS}
    where seen.id = any (${turnIds}::uuid[])
    union
    select t.id from traces join turns t on t.id = turn_id join conversations c on c.id = t.conversation_id
    where ${inScope(erasure, 'c.session_id')} and (
      jsonb_path_query_array(trace, '$.recalled[*].id') ?| ${ids}::text[]
      or exists (select from unnest(${inJson}::text[]) wanted where strpos(trace::text, wanted) > 0))`.execute(
    erasure.db,
  );
  return rows.map(({ id }) => id);
}
