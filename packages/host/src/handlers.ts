import { statSync } from 'node:fs';
import { listConversations, listSessions, locate, openConversation } from '#agent/conversations/conversations';
import { readTrace } from '#agent/conversations/results';
import { listPermissions, revokePermission } from '#agent/gate/permissions';
import { listQuestions } from '#agent/gate/questions';
import type { Catalog } from '#agent/loop/turn';
import type { taskHandlers } from '#agent/tasks/handlers';
import type { Parts } from '#agent/turns/parts';
import { publicTurn, readHistory } from '#agent/turns/records';
import type { Turns } from '#agent/turns/turns';
import { listLists } from '#features/lists/store';
import { mcpHandlers } from '#features/mcp/handlers';
import { type ReminderParts, reminderHandlers } from '#features/reminders/handlers';
import { testModel } from '#models/language/test-model';
import { SaysoError } from '#protocol/errors';
import type { Handlers, hostMethods, localMethods, Result } from '#protocol/methods';
import type { Overrides } from '#protocol/settings';
import { readSettings, saveSettings, showSettings, withChanges } from './settings/settings.ts';

export type HostHandlers = Handlers<
  keyof typeof hostMethods | Exclude<keyof typeof localMethods, 'local.status' | 'local.stop'>
>;

async function route(catalog: Catalog, text: string): Promise<Result<'task.route'>> {
  const [understood, { task, confident, shortlist }] = await Promise.all([
    catalog.understand(text),
    catalog.route(text),
  ]);
  const direct = understood?.task.name;
  if (!direct) return { task, confident, shortlist };
  return { task: direct, confident: true, shortlist: [...new Set([direct, ...shortlist])] };
}

/** The protocol's methods, for a caller with its own overrides. The settings file is read afresh for each call. */
export function createHandlers(
  parts: Parts & ReminderParts & { turns: Turns; tasks: ReturnType<typeof taskHandlers> },
  overrides: Overrides,
): HostHandlers {
  const { home, db, events, turns, timers, catalogs, privateTexts } = parts;
  const settings = () => readSettings(home, overrides);
  const features = parts.features();
  return {
    ...parts.tasks,
    ...features.workspaces.handlers(settings),
    ...features.memory.handlers(settings),
    ...features.guidance.handlers(settings),
    ...features.evidence.handlers(settings),
    ...features.codex.handlers(settings),
    ...features.stores.handlers(settings),
    ...features.devices.handlers(settings),
    ...features.backup.handlers(settings),
    ...reminderHandlers(parts, settings),
    ...mcpHandlers(parts),
    async 'turn.submit'(request) {
      await parts.mcp.ready(request.text);
      const { kept: _kept, ...accepted } = await turns.submit(request, settings());
      return accepted;
    },
    'turn.wait': async ({ turnId, ...until }, signal) => publicTurn(await turns.wait(turnId, signal, until)),
    async 'turn.cancel'({ turnId }) {
      turns.cancel(turnId);
      return {};
    },
    'turn.trace': async ({ turnId }) => ({
      trace: privateTexts.of(turnId)?.ending?.trace ?? (await readTrace(db, turnId)),
    }),

    'question.list': async () => ({
      questions: (await listQuestions(db)).map((question) => ({
        ...privateTexts.fillReceipt(question),
        mayAlwaysAllow: parts.toolbox.mayAlwaysAllow(question.tool),
      })),
    }),
    'permission.list': async () => ({ permissions: await listPermissions(db) }),
    async 'permission.revoke'({ tool }) {
      await revokePermission(db, tool);
      events.emit({ type: 'changed', what: 'approvals' });
      return {};
    },

    async 'conversation.turns'({ before, limit, ...target }) {
      const { conversationId, toCreate } = await locate(db, target);
      if (toCreate) return { conversationId: null, turns: [], earlier: null };
      const stored = await readHistory(parts, { conversationId, before, limit });
      const first = stored[0]?.seq ?? 1;
      return { conversationId, turns: stored.map(publicTurn), earlier: first > 1 ? first : null };
    },
    'conversation.list': async (filter) => ({ conversations: await listConversations(db, filter) }),
    async 'conversation.open'(target) {
      const opened = await openConversation(db, target);
      events.emit({ type: 'changed', what: 'conversations' });
      return opened;
    },
    'session.list': async () => ({ sessions: await listSessions(db) }),

    'timer.list': async () => ({ timers: await timers.refresh() }),
    'timer.dismiss': ({ id }) => timers.dismiss(id).then(() => ({})),
    'list.all': async () => ({ lists: await listLists(db) }),

    'task.route': ({ text }) => parts.mcp.ready(text).then(() => route(catalogs.current(), text)),
    async 'local.route'({ text, dir }) {
      const catalog = statSync(dir, { throwIfNoEntry: false })?.isDirectory() && catalogs.current({ dirs: [dir] });
      if (!catalog || catalog.tasks.length === 0)
        throw new SaysoError('usage', `${dir} is not a folder of task files.`);
      return route(catalog, text);
    },
    'local.transcribe': async ({ path }, signal) => parts.hearing.transcribeFile(path, settings(), { signal }),

    async 'usage.list'({ days }) {
      const { timeZone, dailyTokens = null } = settings();
      const rows = await parts.usage.list({ days, timeZone });
      return { rows, servedToday: parts.usage.servedToday(timeZone), dailyTokens };
    },

    'settings.list': async () => ({ settings: showSettings(home, overrides) }),
    async 'settings.save'({ changes }) {
      saveSettings(home, overrides, changes);
      events.emit({ type: 'changed', what: 'settings' });
      return { settings: showSettings(home, overrides) };
    },
    async 'model.list'({ changes }, signal) {
      const changed = readSettings(home, overrides, withChanges(home, overrides, changes));
      return { models: await parts.languageModels.list(changed, signal) };
    },
    async 'model.test'({ changes }, signal) {
      const changed = readSettings(home, overrides, withChanges(home, overrides, changes));
      const counted = { resolve: (_: unknown, options = {}) => parts.usage.resolve(changed, options) };
      return testModel(counted, changed, { signal, onProgress: events.progress });
    },
  };
}
