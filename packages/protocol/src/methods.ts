import { z } from 'zod';
import { backupLocalMethods } from '#features/backup/protocol';
import { devicesLocalMethods, devicesMethods } from '#features/devices/protocol';
import { evidenceLocalMethods, evidenceMethods } from '#features/evidence/protocol';
import { guidanceMethods } from '#features/guidance/protocol';
import { mcpMethods } from '#features/mcp/protocol';
import { memoryLocalMethods, memoryMethods } from '#features/memory/protocol';
import { reminderMethods } from '#features/reminders/protocol';
import { storesLocalMethods, storesMethods } from '#features/stores/protocol';
import { workspacesLocalMethods, workspacesMethods } from '#features/workspaces/protocol';
import { liveMethods } from './live.ts';
import {
  conversationSchema,
  listSchema,
  routeSchema,
  setAsideSchema,
  taskSummarySchema,
  timerSchema,
} from './records.ts';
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
  'timer.list': { about: 'Timers.', params: nothing, result: z.object({ timers: z.array(timerSchema) }) },
  'timer.dismiss': {
    about: 'Silence one ringing timer, or all.',
    params: z.object({ id: z.guid().optional() }),
    result: nothing,
  },
  ...reminderMethods,
  'list.all': { about: 'Lists, with their items.', params: nothing, result: z.object({ lists: z.array(listSchema) }) },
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
  ...mcpMethods,
  ...workspacesMethods,
  ...memoryMethods,
  ...guidanceMethods,
  ...evidenceMethods,
  ...storesMethods,
  ...devicesMethods,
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
  ...workspacesLocalMethods,
  ...memoryLocalMethods,
  ...evidenceLocalMethods,
  ...storesLocalMethods,
  ...backupLocalMethods,
  ...devicesLocalMethods,
  'local.status': {
    about: 'The owner process. `link` logs a browser in, when it is `sayso serve`.',
    params: nothing,
    result: z.object({ pid: z.number(), url: z.string().optional(), link: z.string().optional() }),
  },
  'local.stop': { about: 'Finish the running turns, and exit.', params: nothing, result: nothing },
} as const;

export const methods = { ...hostMethods, ...liveMethods, ...localMethods } as const;

export type MethodName = keyof typeof methods;
export type Params<Name extends MethodName> = z.input<(typeof methods)[Name]['params']>;
export type ParsedParams<Name extends MethodName> = z.output<(typeof methods)[Name]['params']>;
export type Result<Name extends MethodName> = z.output<(typeof methods)[Name]['result']>;

/** The implementation of some methods. `signal` fires when the caller gives up or goes away. */
export type Handlers<Names extends MethodName> = {
  [Name in Names]: (params: ParsedParams<Name>, signal: AbortSignal) => Promise<Result<Name>>;
};
