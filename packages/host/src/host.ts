import { randomUUID } from 'node:crypto';
import { createPrivateTexts } from '#conversations/private-texts';
import type { Db } from '#db/database';
import { createEmbedder } from '#models/embedding/create';
import { createLanguageModels } from '#models/language/models';
import type { Overrides, Settings } from '#protocol/settings';
import { logFailure } from '#runtime/log';
import { createHearing } from '#speech/hearing';
import { createEars } from '#speech/listening/ears';
import { createVoice } from '#speech/voice/voice';
import { loadUsableTasks } from '#tasks/catalog';
import type { CommandParser } from '#tools/command';
import { everydayCommands, everydayTools } from '#tools/everyday/index';
import { reminderCommands } from '#tools/reminders/commands';
import { reminderTools } from '#tools/reminders/tools';
import type { Tool } from '#tools/tool';
import { weatherCommand } from '#tools/web/commands';
import { createCatalogs } from './catalogs.ts';
import { prefixDirOf } from './embedded/feature.ts';
import type { Events } from './events.ts';
import { createFeatures, eachOf } from './features.ts';
import { createHandlers, type HostHandlers } from './handlers.ts';
import { keptValue } from './home.ts';
import { createLive, type Live, type LiveLink } from './live/live.ts';
import { createMcp } from './mcp/mcp.ts';
import { createMicrophones } from './microphones.ts';
import type { Parts } from './parts.ts';
import { createPeers, NO_PEERS } from './peers.ts';
import { coverage } from './reminders/coverage.ts';
import { createPlanner } from './reminders/plan.ts';
import { startReminders } from './reminders/reminders.ts';
import { createRouting, taskFolders } from './routers.ts';
import { type EffectiveSettings, overridesFrom, readSettings } from './settings/settings.ts';
import { taskHandlers } from './task-files.ts';
import { watchTimers } from './timers.ts';
import { createToolbox } from './toolbox.ts';
import { createTurns, type Turns } from './turns/turns.ts';
import { workCommand, workTools } from './turns/work-tools.ts';
import { openUsage } from './usage/usage.ts';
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
