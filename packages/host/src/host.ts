import { randomUUID } from 'node:crypto';
import { createPrivateTexts } from '#agent/conversations/private-texts';
import type { Events } from '#agent/events';
import { loadUsableTasks } from '#agent/tasks/catalog';
import { createCatalogs } from '#agent/tasks/catalogs';
import { taskHandlers } from '#agent/tasks/handlers';
import { createRouting, taskFolders } from '#agent/tasks/routing';
import type { CommandParser } from '#agent/tools/command';
import type { Tool } from '#agent/tools/tool';
import { createToolbox } from '#agent/tools/toolbox';
import type { Parts } from '#agent/turns/parts';
import { createPeers, NO_PEERS } from '#agent/turns/peers';
import { createTurns, type Turns } from '#agent/turns/turns';
import { openUsage } from '#agent/usage/usage';
import type { Db } from '#db/database';
import { prefixDirOf } from '#features/embedded/index';
import { createMcp } from '#features/mcp/mcp';
import { reminderCommands } from '#features/reminders/commands';
import { coverage } from '#features/reminders/delivery/coverage';
import { startReminders } from '#features/reminders/delivery/scheduler';
import { createPlanner } from '#features/reminders/plan';
import { reminderTools } from '#features/reminders/tools';
import { watchTimers } from '#features/timers/watch';
import { weatherCommand } from '#features/web/commands';
import { workCommand, workTools } from '#features/work/tools';
import { createEmbedder } from '#models/embedding/create';
import { createLanguageModels } from '#models/language/models';
import type { Overrides, Settings } from '#protocol/settings';
import { keptValue } from '#runtime/home';
import { logFailure } from '#runtime/log';
import { everydayCommands, everydayTools } from '#test/everyday-tools';
import { createHearing } from '#voice/hearing';
import { createEars } from '#voice/listening/ears';
import { createLive, type Live, type LiveLink } from '#voice/live/live';
import { createMicrophones } from '#voice/live/microphones';
import { createVoice } from '#voice/voice/voice';
import { createFeatures, eachOf } from './features.ts';
import { createHandlers, type HostHandlers } from './handlers.ts';
import { type EffectiveSettings, overridesFrom, readSettings } from './settings/settings.ts';
import { warm } from './warm.ts';

export interface HostOptions {
  home: string;
  modelsDir: string;
  /** For a throwaway home: the folder of another home's saved prompt prefixes, which this host uses and never erases. */
  prefixDir?: string;
  settings: Pick<Settings, 'embeddingModel' | 'threads' | 'databaseUrl'>;
  /** This process's own, for the work that no client asks for. */
  overrides?: Overrides;
  /** It runs until it is stopped. */
  serving?: boolean;
  /** Still opening, so that the models load meanwhile. The host closes it. */
  database: Promise<Db>;
  events: Events;
  /** Beside the built-in ones. */
  tools?: Tool[];
}

export interface Host extends Parts {
  turns: Turns;
  /** A live session for one connection. It does nothing until `live.start`. */
  liveFor(overrides: Overrides, link: LiveLink): Live;
  handlersFor(overrides: Overrides): HostHandlers;
  /** Does what the first turn would otherwise wait for. If some of it fails, that turn tries again and says why. */
  warm(): Promise<void>;
  /** Whether a turn or a timer is running, or a reminder is near. */
  isBusy(): boolean;
  /** Drains the turns first. */
  close(): Promise<void>;
}

/** The one place that wires the packages together. The caller is the only process that owns the home. */
export async function createHost(options: HostOptions): Promise<Host> {
  const { home, modelsDir, settings, events } = options;
  const embedder = createEmbedder({ modelsDir, model: settings.embeddingModel, onProgress: events.progress });
  const routing = createRouting({ home, modelsDir, embedder, onProgress: events.progress });
  // Selection gets ready while the database opens. If it cannot, the first request that needs it says why.
  (async () => routing.over(loadUsableTasks(taskFolders(home)).catalog.tasks, 'hello'))().catch(() => {});
  const db = await options.database.catch((error: unknown) => embedder.close().then(() => Promise.reject(error)));

  const hearing = createHearing({ modelsDir, threads: settings.threads, onProgress: events.progress });
  const languageModels = createLanguageModels({ modelsDir, prefixDir: options.prefixDir ?? prefixDirOf(home) });
  const running: Parts['running'] = new Map();
  const peers = settings.databaseUrl ? createPeers(settings.databaseUrl) : NO_PEERS;
  const [leaving, closing] = [new AbortController(), new AbortController()];
  const featureCommands = (): CommandParser[] => eachOf(features).flatMap(({ commands = [] }) => commands);
  const planFor = createPlanner(
    () => parts,
    () => [...everydayCommands, weatherCommand, ...featureCommands()],
  );
  const isCovered = coverage(options);
  const catalogs = createCatalogs({
    home,
    db,
    events,
    routeOver: routing.over,
    parsers: () => [workCommand, ...everydayCommands, reminderCommands(planFor), weatherCommand, ...featureCommands()],
  });
  const hostId = keptValue(home, 'host-id', randomUUID);
  const mcp = createMcp({ home, hostId, db, events, catalogs, embedder });
  const parts: Parts = {
    running,
    peers,
    privateTexts: createPrivateTexts(),
    leaving: leaving.signal,
    closing: closing.signal,
    afterTurn(turn) {
      for (const feature of eachOf(features))
        feature.afterTurn?.(turn).catch(logFailure("a feature's work after a turn failed"));
    },
    home,
    modelsDir,
    hostId,
    db,
    events,
    catalogs,
    routing,
    mcp,
    toolbox: createToolbox({
      mcp,
      events,
      ofFeatures: (settings) => eachOf(features).flatMap(({ tools }) => tools?.(settings) ?? []),
      fixed: [
        ...everydayTools,
        ...reminderTools({ planFor, isCovered }),
        ...workTools({ running, peers }),
        ...(options.tools ?? []),
      ],
    }),
    embedder,
    features: () => features,
    languageModels,
    usage: await openUsage({ db, languageModels }),
    hearing,
    ears: createEars({ modelsDir, hearing }),
    microphones: createMicrophones(),
    voice: createVoice({ modelsDir, threads: settings.threads }),
    timers: watchTimers({ db, events }),
  };
  await parts.timers.refresh();

  const ownSettings = (): EffectiveSettings => readSettings(home, options.overrides ?? overridesFrom({}));
  const turns = createTurns(parts, leaving);
  const features = await createFeatures({ ...parts, turns, settings: ownSettings });
  await peers.join(parts, ownSettings);
  const reminders = startReminders({ ...parts, turns, databaseUrl: settings.databaseUrl, settings: ownSettings });
  for (const feature of eachOf(features)) feature.start?.().catch(logFailure('starting a feature failed'));
  const shared = { ...parts, turns, reminders, isCovered, tasks: taskHandlers(parts) };

  return {
    ...parts,
    turns,
    liveFor: (overrides, link) => createLive({ ...parts, turns }, overrides, link),
    handlersFor: (overrides) => createHandlers(shared, overrides),
    warm: () => warm(parts).catch(() => {}),
    isBusy: () =>
      turns.count() > 0 ||
      reminders.isBusy() ||
      eachOf(features).some(({ isBusy }) => isBusy?.()) ||
      parts.timers.known().some(({ state }) => state === 'running'),
    async close() {
      await turns.drain();
      await reminders.close();
      closing.abort();
      await peers.close();
      parts.timers.close();
      await Promise.all([...eachOf(features).map(({ close }) => close?.()), mcp.close()]);
      await parts.usage.flush().catch(logFailure('storing the usage failed'));
      const models = [embedder, parts.ears, hearing, parts.voice, parts.languageModels];
      await Promise.all([...models.map((model) => model.close()), db.destroy()]);
    },
  };
}
