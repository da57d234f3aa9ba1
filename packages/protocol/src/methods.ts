import { z } from 'zod';
import type { Declared, FeatureProtocol } from './feature.ts';
import type { liveMethods } from './live.ts';
import { conversationSchema, routeSchema, setAsideSchema, taskSummarySchema } from './records.ts';
import { shownSettingSchema } from './settings.ts';
import {
  MAX_REQUEST_CHARACTERS,
  receiptSchema,
  targetSchema,
  traceSchema,
  turnRequestSchema,
  turnResultSchema,
} from './turn.ts';
import { usageMethods } from './usage.ts';

const nothing = z.object({});
const turnId = z.object({ turnId: z.guid() });
const limit = (usual: number) => z.number().int().min(1).max(1000).default(usual);
const taskName = z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/u, 'expected letters, digits, - and _');
const changes = z.record(z.string(), z.string().nullable()).describe('New values by name; null removes one.');
const settings = z.object({ settings: z.array(shownSettingSchema) });

/** What a host does for any client: over the WebSocket, or as `POST /api/NAME`. */
export const hostMethods = {
  'turn.submit': {
    about: 'Make a request. Returns once it is committed.',
    params: turnRequestSchema,
    result: z.object({ turnId: z.string(), sessionId: z.string(), conversationId: z.string() }),
  },
  'turn.wait': {
    about: "A turn's result, once it has ended.",
    params: turnId.extend({
      untilBackground: z.boolean().optional().describe('Return as `running` if it moves to the background.'),
    }),
    result: turnResultSchema,
  },
  'turn.cancel': { about: 'Cancel a turn, unless it has ended.', params: turnId, result: nothing },
  'turn.trace': {
    about: 'How a turn reached its answer.',
    params: turnId,
    result: z.object({ trace: traceSchema.nullable() }),
  },
  'question.list': {
    about: 'Calls that await approval or are uncertain, oldest first. Answer one with `turn.submit`.',
    params: nothing,
    result: z.object({
      questions: z.array(
        receiptSchema.extend({
          conversationId: z.string(),
          expiresAt: z.string().nullable(),
          mayAlwaysAllow: z.boolean(),
        }),
      ),
    }),
  },
  'permission.list': {
    about: 'Tools that are always allowed.',
    params: nothing,
    result: z.object({ permissions: z.array(z.object({ tool: z.string(), grantedAt: z.string() })) }),
  },
  'permission.revoke': { about: 'Make a tool ask again.', params: z.object({ tool: z.string() }), result: nothing },
  'conversation.turns': {
    about: 'The newest turns of a conversation, oldest first. Pass `earlier` as `before` for the page before them.',
    params: targetSchema.omit({ new: true }).extend({ before: z.number().int().optional(), limit: limit(50) }),
    result: z.object({
      conversationId: z.string().nullable(),
      turns: z.array(turnResultSchema),
      earlier: z.number().nullable(),
    }),
  },
  'conversation.list': {
    about: 'Conversations, the latest first.',
    params: targetSchema.pick({ session: true }).extend({ limit: limit(200) }),
    result: z.object({ conversations: z.array(conversationSchema) }),
  },
  'conversation.open': {
    about: 'Make a conversation the latest, or start one.',
    params: targetSchema,
    result: z.object({ sessionId: z.string(), conversationId: z.string() }),
  },
  'session.list': {
    about: 'Sessions, the latest first.',
    params: nothing,
    result: z.object({
      sessions: z.array(
        z.object({ id: z.string(), name: z.string(), conversations: z.number(), activeAt: z.string() }),
      ),
    }),
  },
  'task.list': {
    about: 'The catalog, and the tools that a task may name.',
    params: nothing,
    result: z.object({
      tasks: z.array(taskSummarySchema),
      setAside: z.array(setAsideSchema),
      tools: z.array(z.object({ name: z.string(), description: z.string() })),
    }),
  },
  'task.problems': {
    about: 'Only the files that the catalog has set aside, without waiting for MCP servers.',
    params: nothing,
    result: z.object({ setAside: z.array(setAsideSchema) }),
  },
  'task.read': {
    about: "A task's file. One that is set aside has a negative revision, which changes with its text.",
    params: z.object({ name: z.string() }),
    result: z.object({ text: z.string(), revision: z.number() }),
  },
  'task.save': {
    about: "Write a task's file in the home. `replaces` is the revision that was edited, or null for a new task.",
    params: z.object({ name: taskName, text: z.string().max(200_000), replaces: z.number().nullable() }),
    result: z.object({ revision: z.number() }),
  },
  'task.remove': {
    about: "Remove a task's file from the home. A shipped task that it replaced comes back.",
    params: z.object({ name: z.string(), replaces: z.number() }),
    result: nothing,
  },
  'task.route': {
    about: 'Quick selection alone.',
    params: z.object({ text: z.string().max(MAX_REQUEST_CHARACTERS) }),
    result: routeSchema,
  },
  ...usageMethods,
  'settings.list': { about: 'Settings, and where each comes from.', params: nothing, result: settings },
  'settings.save': { about: 'Change stored settings.', params: z.object({ changes }), result: settings },
  'model.test': {
    about: 'Ask the language model for a word, as if these changes were saved.',
    params: z.object({ changes: changes.default({}) }),
    result: z.object({
      model: z.string(),
      reply: z.string(),
      ms: z.number(),
      warning: z.string().optional().describe('Set when the model answers, but may not be able to call tools.'),
    }),
  },
  'model.list': {
    about: "The provider's own models, as if these changes were saved. `model` may be only `anthropic:` or `google:`.",
    params: z.object({ changes: changes.default({}) }),
    result: z.object({ models: z.array(z.string()) }),
  },
} as const;

/** What a host does only on the private socket in its home, because these name local files or carry keys. */
export const localMethods = {
  'local.transcribe': {
    about: 'Transcribe a recording.',
    params: z.object({ path: z.string() }),
    result: z.object({ text: z.string(), language: z.string().optional(), seconds: z.number(), ms: z.number() }),
  },
  'local.route': {
    about: 'Quick selection over the tasks of a folder.',
    params: hostMethods['task.route'].params.extend({ dir: z.string() }),
    result: routeSchema,
  },
  'local.status': {
    about: 'The owner process. `link` logs a browser in, when it is `sayso serve`.',
    params: nothing,
    result: z.object({ pid: z.number(), url: z.string().optional(), link: z.string().optional() }),
  },
  'local.stop': { about: 'Finish the running turns, and exit.', params: nothing, result: nothing },
} as const;

type Intersection<Union> = (Union extends unknown ? (one: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

type Methods = typeof hostMethods &
  typeof liveMethods &
  typeof localMethods &
  Intersection<Declared<'methods'> | Declared<'localMethods'>>;

export type MethodName = keyof Methods;
export type Params<Name extends MethodName> = z.input<Methods[Name]['params']>;
export type ParsedParams<Name extends MethodName> = z.output<Methods[Name]['params']>;
export type Result<Name extends MethodName> = z.output<Methods[Name]['result']>;

/** The implementation of some methods. `signal` fires when the caller gives up or goes away. */
export type Handlers<Names extends MethodName> = {
  [Name in Names]: (params: ParsedParams<Name>, signal: AbortSignal) => Promise<Result<Name>>;
};

/** The names of the methods in a feature's protocol. */
export type MethodsOf<Protocol extends FeatureProtocol> = MethodName &
  keyof ((Protocol extends { methods: infer Table } ? Table : unknown) &
    (Protocol extends { localMethods: infer Table } ? Table : unknown));
