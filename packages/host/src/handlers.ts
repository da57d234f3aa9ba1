import { statSync } from 'node:fs';
import { approvalHandlers } from '#agent/approvals/handlers';
import { listConversations, listSessions, locate, openConversation } from '#agent/conversations/conversations';
import { readTrace } from '#agent/conversations/results';
import { checkTurn } from '#agent/devices/asking';
import type { Catalog } from '#agent/loop/turn';
import type { CoreServices } from '#agent/services';
import { type TaskMethods, taskHandlers } from '#agent/tasks/handlers';
import { publicTurn, readHistory } from '#agent/turns/records';
import { isStop } from '#language/phrases';
import { testModel } from '#models/language/test-model';
import {
  type AskingDevice,
  type EffectiveSettings,
  type Handlers,
  type hostMethods,
  type liveMethods,
  type localMethods,
  type MethodName,
  type Overrides,
  type Result,
  usageError,
} from '#protocol/index';
import type { SpeechToText } from '#voice/stt/speech-to-text';
import type { Expect } from './expecting.ts';
import type { Installation } from './installation.ts';
import { type DownloadMethods, modelDownloads } from './model-download.ts';

type OfOwner = 'local.status' | 'local.stop';
type CoreMethod = Exclude<
  keyof typeof hostMethods | keyof typeof localMethods,
  OfOwner | TaskMethods | DownloadMethods
>;
type Sources = CoreServices & { installation: Installation; stt: SpeechToText; expect: Expect };

export type HostHandlers = Handlers<Exclude<MethodName, OfOwner | keyof typeof liveMethods>>;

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
export function createHandlers(parts: Sources): (overrides: Overrides, device?: AskingDevice) => HostHandlers {
  // One for every caller, because it keeps their edits in order.
  const ofTasks = taskHandlers(parts, () => ready(parts));
  const downloads = modelDownloads(parts);
  return (overrides, device) => {
    const settings = (): EffectiveSettings => parts.installation.readSettings(parts.home, overrides);
    const ofFeatures = parts.features.map(({ handlers }) => handlers?.(settings));
    return Object.assign(
      coreHandlers(parts, { overrides, device }, settings),
      ofTasks,
      downloads(settings),
      ...ofFeatures,
    );
  };
}

/** Waits for the features' tasks and tools to be up to date. */
const ready = ({ features }: Sources, request?: string) => Promise.all(features.map((one) => one.ready?.(request)));

function coreHandlers(
  parts: Sources,
  { overrides, device }: { overrides: Overrides; device?: AskingDevice },
  settings: () => EffectiveSettings,
): Handlers<CoreMethod> {
  const { home, db, events, turns, catalogs, privateTexts } = parts;
  const { readSettings, saveSettings, showSettings, withChanges } = parts.installation;
  return {
    async 'turn.submit'(request) {
      await ready(parts, request.text);
      const { kept: _kept, ...accepted } = await turns.submit(request, settings(), { device });
      return accepted;
    },
    async 'turn.wait'({ turnId, ...until }, signal) {
      await checkTurn(db, turnId, device);
      return publicTurn(await turns.wait(turnId, signal, until));
    },
    'turn.isStop': async ({ text }) => ({ isStop: isStop(text) }),
    async 'turn.cancel'({ turnId }) {
      await checkTurn(db, turnId, device);
      turns.cancel(turnId);
      return {};
    },
    'turn.trace': async ({ turnId }) => ({
      trace: privateTexts.of(turnId)?.ending?.trace ?? (await readTrace(db, turnId)),
    }),

    ...approvalHandlers(parts),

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
      events.changed('conversations');
      return opened;
    },
    'session.list': async () => ({ sessions: await listSessions(db) }),

    'task.route': ({ text }) => ready(parts, text).then(() => route(catalogs.current(), text)),
    async 'local.route'({ text, dir }) {
      const catalog = statSync(dir, { throwIfNoEntry: false })?.isDirectory() && catalogs.current({ dirs: [dir] });
      if (!catalog || catalog.tasks.length === 0) throw usageError(`${dir} is not a folder of task files.`);
      return route(catalog, text);
    },
    'local.transcribe': async ({ path }, signal) =>
      parts.stt.transcribeFile(path, settings(), { signal, expected: await parts.expect(settings()) }),

    async 'usage.list'({ days }) {
      const { timeZone, dailyTokens = null } = settings();
      const rows = await parts.usage.list({ days, timeZone });
      return { rows, servedToday: parts.usage.servedToday(timeZone), dailyTokens };
    },

    'settings.list': async () => ({ settings: showSettings(home, overrides) }),
    async 'settings.save'({ changes }) {
      saveSettings(home, overrides, changes);
      events.changed('settings');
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
