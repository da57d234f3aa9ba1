import { z } from 'zod';
import { parseDate } from '#language/dates/written';
import { type SaysoError, usageError } from '#protocol/index';
import { sha256 } from '#runtime/sha256';
import { MAX_FACT_CHARACTERS } from '../limits.ts';

export interface MessageEntry {
  kind: 'message';
  id: string;
  conversation: string;
  title?: string;
  role: 'user' | 'assistant';
  text: string;
  at?: Date;
  outside: boolean;
}

export interface FactEntry {
  kind: 'fact' | 'preference';
  text: string;
  at?: Date;
  everywhere: boolean;
  source?: { id: string; conversation: string };
}

/** One thing in a file. What is well formed but no memory, such as a system prompt or an empty text, is ignored. */
export type Entry = MessageEntry | FactEntry | { kind: 'ignored' };

const MAX_TEXT_CHARACTERS = 1_000_000;

const MAX_NAME_CHARACTERS = 500;
const DEFAULT_CONVERSATION = 'Imported';
const ROLES = {
  user: 'user',
  human: 'user',
  assistant: 'assistant',
  ai: 'assistant',
  system: null,
  tool: null,
} as const;

const name = z
  .union(
    [z.string().max(MAX_NAME_CHARACTERS, `is longer than ${MAX_NAME_CHARACTERS} characters`), z.number()],
    'must be a string or a number',
  )
  .transform(String);
const word = <const Words extends string[]>(words: Words, error: string) =>
  z.string(error).trim().toLowerCase().pipe(z.enum(words, error));
const flag = z.boolean('must be true or false').optional();

const fieldsSchema = z.object({
  kind: word(['message', 'fact', 'preference'], 'must be "message", "fact" or "preference"').default('message'),
  id: name.optional(),
  conversation: name.default(DEFAULT_CONVERSATION),
  title: z.string('must be a string').optional(),
  role: word(Object.keys(ROLES) as (keyof typeof ROLES)[], 'must be "user" or "assistant"').optional(),
  text: z
    .string({ error: ({ input }) => (input === undefined ? 'is missing' : 'must be a string') })
    .max(MAX_TEXT_CHARACTERS, `is longer than ${MAX_TEXT_CHARACTERS.toLocaleString('en')} characters`),
  at: z.union([z.string(), z.number()], 'must be a date').optional(),
  outside: flag,
  everywhere: flag,
  source: z.object({ id: name, conversation: name }).optional().catch(undefined),
});

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Reads one record of the import format. `place` starts the message of an error, as in "Line 7". */
export function entryOf(value: unknown, { place, timeZone }: { place: string; timeZone: string }): Entry {
  const bad = (problem: string): SaysoError => usageError(`${place}: ${problem}.`);
  if (!isRecord(value)) throw bad('expected an object with "id", "conversation", "role", "text" and "at"');
  const given = Object.entries(value).flatMap(([key, field]) => {
    const isBlank = field === null || (field === '' && key.toLowerCase() !== 'text');
    return isBlank ? [] : [[key.toLowerCase(), field]];
  });
  const { data, error } = fieldsSchema.safeParse(Object.fromEntries(given));
  if (!data) throw bad(`"${String(error.issues[0]?.path[0])}" ${error.issues[0]?.message}`);

  const { kind, text, conversation, title, everywhere = false, source } = data;
  const at = data.at === undefined ? undefined : parseDate(data.at, timeZone);
  if (data.at !== undefined && !at) {
    throw bad(`"at" is not a clear date: ${JSON.stringify(data.at).slice(0, 60)}. Write it like 2024-05-20T14:30:00Z`);
  }
  if (text.trim() === '') return { kind: 'ignored' };
  if (kind !== 'message') {
    if (text.length > MAX_FACT_CHARACTERS) throw bad(`a fact holds at most ${MAX_FACT_CHARACTERS} characters`);
    return { kind, text, at, everywhere, source };
  }
  if (!data.role) throw bad('"role" is missing');
  const role = ROLES[data.role];
  if (!role) return { kind: 'ignored' };
  const id = data.id ?? sha256(`${role} ${data.at} ${text}`).slice(0, 24);
  // Unless Sayso's own export says otherwise, a reply is another program's words.
  return { kind, id, conversation, title, role, text, at, outside: data.outside ?? role === 'assistant' };
}
