import { z } from 'zod';
import type { Declared, FeatureProtocol } from './feature.ts';
import type { liveMethods } from './live.ts';
import { method } from './method.ts';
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

const turnId = z.object({ turnId: z.guid() });
const limit = (usual: number) => z.number().int().min(1).max(1000).default(usual);
const taskName = z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/u, 'expected letters, digits, - and _');
const changes = z.record(z.string(), z.string().nullable()).describe('New values by name; null removes one.');
const settings = z.object({ settings: z.array(shownSettingSchema) });

/** What a host does for any client: over the WebSocket, or as `POST /api/NAME`. */
const warning = z.string().optional().describe('Names the tools that the task asks for and the host does not have.');

export const hostMethods = {
  'turn.submit': method('Make a request. Returns once it is committed.', turnRequestSchema, {
    turnId: z.string(),
    sessionId: z.string(),
    conversationId: z.string(),
  }),
  'turn.wait': method(
    "A turn's result, once it has ended.",
    turnId.extend({
      untilBackground: z.boolean().optional().describe('Return as `running` if it moves to the background.'),
    }),
    turnResultSchema,
  ),
  'turn.cancel': method('Cancel a turn, unless it has ended.', turnId, {}),
  'turn.isStop': method(
    'Whether words only ask to stop, for a client that has kept requests back while it was disconnected.',
    { text: z.string() },
    { isStop: z.boolean() },
  ),
  'turn.trace': method('How a turn reached its answer.', turnId, { trace: traceSchema.nullable() }),
  'question.list': method(
    'Calls that await approval or are uncertain, oldest first. Answer one with `turn.submit`.',
    {},
    {
      questions: z.array(
        receiptSchema.extend({
          conversationId: z.string(),
          expiresAt: z.string().nullable(),
          mayAlwaysAllow: z.boolean(),
          toolGone: z
            .boolean()
            .optional()
            .describe('Its server or Store has no such tool now, so the call cannot be made.'),
        }),
      ),
    },
  ),
  'permission.list': method(
    'Tools that are always allowed.',
    {},
    { permissions: z.array(z.object({ tool: z.string(), grantedAt: z.string() })) },
  ),
  'permission.revoke': method('Make a tool ask again.', { tool: z.string() }, {}),
  'conversation.turns': method(
    'The newest turns of a conversation, oldest first. Pass `earlier` as `before` for the page before them.',
    targetSchema.omit({ new: true }).extend({ before: z.number().int().optional(), limit: limit(50) }),
    {
      conversationId: z.string().nullable(),
      turns: z.array(turnResultSchema),
      earlier: z.number().nullable(),
    },
  ),
  'conversation.list': method(
    'Conversations, the latest first.',
    targetSchema.pick({ session: true }).extend({ limit: limit(200) }),
    { conversations: z.array(conversationSchema) },
  ),
  'conversation.open': method('Make a conversation the latest, or start one.', targetSchema, {
    sessionId: z.string(),
    conversationId: z.string(),
  }),
  'session.list': method(
    'Sessions, the latest first.',
    {},
    {
      sessions: z.array(
        z.object({ id: z.string(), name: z.string(), conversations: z.number(), activeAt: z.string() }),
      ),
    },
  ),
  'task.list': method(
    'The catalog, and the tools that a task may name.',
    {},
    {
      tasks: z.array(taskSummarySchema),
      setAside: z.array(setAsideSchema),
      tools: z.array(z.object({ name: z.string(), description: z.string() })),
    },
  ),
  'task.problems': method(
    'Only the files that the catalog has set aside, without waiting for MCP servers.',
    {},
    { setAside: z.array(setAsideSchema) },
  ),
  'task.read': method(
    "A task's file. One that is set aside has a negative revision, which changes with its text.",
    { name: z.string() },
    { text: z.string(), revision: z.number(), warning },
  ),
  'task.save': method(
    "Write a task's file in the home. `replaces` is the revision that was edited, or null for a new task.",
    { name: taskName, text: z.string().max(200_000), replaces: z.number().nullable() },
    { revision: z.number(), warning },
  ),
  'task.remove': method(
    "Remove a task's file from the home. A shipped task that it replaced comes back.",
    { name: z.string(), replaces: z.number() },
    {},
  ),
  'task.route': method('Quick selection alone.', { text: z.string().max(MAX_REQUEST_CHARACTERS) }, routeSchema),
  ...usageMethods,
  'settings.list': method('Settings, and where each comes from.', {}, settings),
  'settings.save': method('Change stored settings.', { changes }, settings),
  'model.test': method(
    'Ask the language model for a word, as if these changes were saved.',
    { changes: changes.default({}) },
    {
      model: z.string(),
      reply: z.string(),
      ms: z.number(),
      warning: z.string().optional().describe('Set when the model answers, but may not be able to call tools.'),
    },
  ),
  'model.status': method(
    'Whether the embedded model is the one in use, and is on this machine. The topic `settings` tells of a change.',
    {},
    {
      state: z.enum(['served', 'absent', 'downloading', 'ready']),
      name: z.string(),
      bytes: z.number().optional().describe('About how much the download is, if that is known.'),
      problem: z.string().optional().describe('Why the last download failed.'),
    },
  ),
  'model.download': method('Begin to fetch the embedded model. It goes on when the caller leaves.', {}, {}),
  'model.list': method(
    "The provider's own models, as if these changes were saved. `model` may be only `anthropic:` or `google:`.",
    { changes: changes.default({}) },
    { models: z.array(z.string()) },
  ),
};

/** What a host does only on the private socket in its home, because these name local files or carry keys. */
export const localMethods = {
  'local.transcribe': method(
    'Transcribe a recording.',
    { path: z.string() },
    {
      text: z.string(),
      language: z.string().optional(),
      unsure: z.array(z.string()).optional(),
      seconds: z.number(),
      ms: z.number(),
    },
  ),
  'local.route': method(
    'Quick selection over the tasks of a folder.',
    hostMethods['task.route'].params.extend({ dir: z.string() }),
    routeSchema,
  ),
  'local.status': method(
    'The owner process. `link` logs a browser in, when it is `sayso serve`.',
    {},
    { pid: z.number(), url: z.string().optional(), link: z.string().optional() },
  ),
  'local.stop': method('Finish the running turns, and exit.', {}, {}),
};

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
