import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { refuse } from '#protocol/index';
import { parseInput } from '#protocol/parse';
import { targetSchema, turnRequestSchema } from '#protocol/turn';
import type { Overlay } from './data/overlay.ts';
import { LAST_CHARACTER } from './data/snapshot.ts';
import { LimitError, MESSAGE_BYTES, parseShallow, STREAM_BYTES, STREAM_ITEMS, size } from './limits.ts';
import { comparableWords } from './numbers.ts';
import type { Run } from './sandbox/sandbox.ts';
import type { Grants } from './store-json.ts';

const nothing = z.object({});
const title = z.string().trim().min(1).max(100);
const limit = (usual: number) => z.number().int().min(1).max(200).default(usual);

/** The host's methods that a Store may call: the grant that each needs, and whether it `changes` anything. */
const GRANTED = {
  'memory.search': { grant: 'memory', input: z.object({ text: z.string().max(2000), limit: limit(8) }) },
  fetch: {
    grant: 'fetch',
    input: z.object({
      url: z.url({ protocol: /^https?$/ }).max(8000),
      method: z
        .string()
        .toUpperCase()
        .pipe(z.enum(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE']))
        .default('GET'),
      headers: z.record(z.string(), z.string()).default({}),
      body: z.string().max(MESSAGE_BYTES).optional(),
    }),
  },
  'panel.open': { grant: 'panels', input: nothing },
  'panel.close': { grant: 'panels', input: nothing },
  'turns.submit': { grant: 'submit', changes: true, input: turnRequestSchema.pick({ text: true }) },
  'turns.running': { grant: 'turns', input: nothing },
  'turns.cancel': { grant: 'turns', changes: true, input: z.object({ turnId: z.guid() }) },
  'sessions.list': { grant: 'sessions', input: nothing },
  'sessions.conversations': {
    grant: 'sessions',
    input: z.object({ session: title.optional(), search: z.string().trim().max(200).optional(), limit: limit(50) }),
  },
  'sessions.rename': { grant: 'sessions', changes: true, input: z.object({ session: title, name: title }) },
  'sessions.renameConversation': {
    grant: 'sessions',
    changes: true,
    input: z.object({ conversationId: z.guid(), title }),
  },
  'sessions.switch': {
    grant: 'sessions',
    changes: true,
    input: targetSchema.pick({ session: true, conversationId: true, new: true }),
  },
} as const satisfies Record<string, { grant: keyof Grants; changes?: true; input: z.ZodType }>;

export type GrantedMethod = keyof typeof GRANTED;

interface Caller {
  store: string;
  conversationId?: string;
  signal: AbortSignal;
}

/** What lies outside a Store. A call arrives here valid, granted, and from the live revision. */
export type World = {
  [Method in GrantedMethod]: (input: z.output<(typeof GRANTED)[Method]['input']>, caller: Caller) => Promise<unknown>;
};

const keyText = z
  .string()
  .max(500)
  .refine(
    (text) => text.isWellFormed() && !text.includes('\0') && !text.includes(LAST_CHARACTER),
    'expected plain text',
  );
const keyed = z.object({ key: keyText.min(1) });
const entry = keyed.extend({ json: z.string('expected a value that JSON can hold') });
const named = z.object({ name: z.string().max(200) });
const range = z.object({
  prefix: keyText.default(''),
  after: keyText.optional(),
  limit: z.number().int().min(1).optional(),
  reverse: z.boolean().optional(),
});

export interface Authority {
  /** Without it, the code has no data. */
  data?: Overlay;
  mayChange: boolean;
  grants?: Grants;
  /** Does a granted call, if the revision is still the live one. */
  reach?(call: { method: GrantedMethod; input: unknown; changes: boolean; signal: AbortSignal }): Promise<unknown>;
  onEmit?(value: unknown): Promise<void>;
  onLog?(text: string): void;
}

/** Answers the requests of one job. */
export function answerer({ data, mayChange, grants = {}, reach, onEmit, onLog }: Authority): Run['answer'] {
  let [streamed, items] = [0, 0];
  function stream(text: string): void {
    streamed += Buffer.byteLength(text);
    if (streamed > STREAM_BYTES || ++items > STREAM_ITEMS) {
      throw new LimitError(
        `It logged or emitted more than ${size(STREAM_BYTES)} or ${STREAM_ITEMS} items in one call.`,
      );
    }
  }
  const readable = (): Overlay => data ?? refuse('Data can be used only inside a function.');
  const requireChange = (): unknown => mayChange || refuse('A query only reads. Make this function with action().');

  function granted(method: GrantedMethod, given: unknown, signal: AbortSignal): Promise<unknown> {
    const { grant, input: schema } = GRANTED[method];
    if (!grants[grant] || !reach) refuse(`It may not use ${method}, which needs the grant "${grant}" in store.json.`);
    const input = parseInput(schema, given);
    const host = 'url' in input && new URL(input.url).host;
    if (host && !grants.fetch?.includes(host)) refuse(`It may not fetch from ${host}, which its grant does not name.`);
    const changes = 'method' in input ? !['GET', 'HEAD'].includes(input.method) : 'changes' in GRANTED[method];
    if (changes) requireChange();
    return reach({ method, input, changes, signal });
  }

  return async (method, input, signal) => {
    switch (method) {
      case 'data.get': {
        const value = await readable().get(parseInput(keyed, input).key);
        return value && JSON.parse(value);
      }
      case 'data.list': {
        const rows = await readable().list(parseInput(range, input));
        return rows.map(({ key, value }) => ({ key, value: JSON.parse(value) }));
      }
      case 'data.set': {
        const { key, json } = parseInput(entry, input);
        if (Buffer.byteLength(json) > MESSAGE_BYTES)
          refuse(`A value is at most ${size(MESSAGE_BYTES)}. Use more keys.`);
        requireChange();
        return readable().set(key, JSON.stringify(parseShallow(json)));
      }
      case 'data.delete':
        requireChange();
        return readable().set(parseInput(keyed, input).key, null);
      case 'log':
        stream(String(Object(input).text));
        return onLog?.(String(Object(input).text));
      case 'emit':
        stream(JSON.stringify(input));
        return onEmit?.(Object(input).value);
      case 'words':
        return comparableWords(parseInput(named, input).name);
      case 'randomUUID':
        return randomUUID();
      default:
        return Object.hasOwn(GRANTED, method)
          ? granted(method as GrantedMethod, input, signal)
          : refuse(`There is no method ${method.slice(0, 50)}.`);
    }
  };
}
