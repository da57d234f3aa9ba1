import { randomUUID } from 'node:crypto';
import { createClaimReader } from '#agent/claims/create';
import { createPrivateTexts } from '#agent/conversations/private-texts';
import type { Events } from '#agent/events';
import type { CoreServices, Feature, Services, Tool } from '#agent/index';
import { loadUsableTasks } from '#agent/tasks/catalog';
import { createCatalogs } from '#agent/tasks/catalogs';
import { createRouting, taskFolders } from '#agent/tasks/routing';
import { createToolbox } from '#agent/tools/toolbox';
import type { Parts } from '#agent/turns/parts';
import { createPeers, NO_PEERS } from '#agent/turns/peers';
import { createTurns } from '#agent/turns/turns';
import { watchTables } from '#agent/undo/notes';
import { openUsage } from '#agent/usage/usage';
import type { Db } from '#db/database';
import { createEmbedder } from '#models/embedding/create';
import { createLanguageModels } from '#models/language/models';
import type { AskingDevice, EffectiveSettings, Overrides, Settings } from '#protocol/index';
import type { Protocol } from '#protocol/protocol';
import { keptValue, prefixDirOf } from '#runtime/home';
import { logFailure } from '#runtime/log';
import { createListening, type Listening } from '#voice/listening/listening';
import { createLive, type Live } from '#voice/live/live';
import { createMicrophones, type Microphones } from '#voice/live/microphones';
import type { LiveLink } from '#voice/live/session';
import { createSpeechToText, type SpeechToText } from '#voice/stt/speech-to-text';
import { createTextToSpeech, type TextToSpeech } from '#voice/tts/text-to-speech';
import { createExpecting, type Expect } from './expecting.ts';
import { createFeatures } from './features.ts';
import { createHandlers, type HostHandlers } from './handlers.ts';
import type { Installation } from './installation.ts';
import { type Caller, liveAgent } from './live.ts';
import { createProofs } from './proofs.ts';

declare module '#agent/services' {
  interface Services {
    stt: SpeechToText;
    tts: TextToSpeech;
    listening: Listening;
    expect: Expect;
    microphones: Microphones;
  }
}

const WARM_UP_REQUEST = 'set a timer for 5 minutes';

export interface HostOptions {
  installation: Installation;
  home: string;
  modelsDir: string;
  /** For a throwaway home: the folder of another home's saved prompt prefixes, which this host uses. */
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

export interface Host extends Services {
  protocol: Protocol;
  /** A live session for one connection. It does nothing until `live.start`. */
  liveFor(overrides: Overrides, link: LiveLink, caller?: Caller): Live;
  settingsFor(overrides: Overrides): EffectiveSettings;
  handlersFor(overrides: Overrides, device?: AskingDevice): HostHandlers;
  /** Does what the first turn would otherwise wait for. If some of it fails, that turn tries again and says why. */
  warm(): Promise<void>;
  /** Whether a turn is running, or a feature has work to do. */
  isBusy(): boolean;
  /** Drains the turns first. */
  close(): Promise<void>;
}

/** Runs the quick stages once, so that their models are loaded and their code and queries compiled. It only reads. */
async function warm({ catalogs, features }: Services): Promise<void> {
  const catalog = catalogs.current();
  // A regular expression is interpreted when it first runs, and compiled the second time.
  await catalog.understand(WARM_UP_REQUEST);
  await catalog.understand(WARM_UP_REQUEST);
  await catalog.route(WARM_UP_REQUEST);
  await Promise.all(features.map((feature) => feature.warm?.()));
}

/** The one place that wires the packages together. The caller is the only process that owns the home. */
export async function createHost(options: HostOptions): Promise<Host> {
  const { installation, home, modelsDir, events, tools = [], overrides = installation.overridesFrom({}) } = options;
  const { embeddingModel, threads, databaseUrl } = options.settings;
  const embedder = createEmbedder({ modelsDir, model: embeddingModel, onProgress: events.progress });
  const routing = createRouting({ home, modelsDir, embedder, onProgress: events.progress });
  // Selection gets ready while the database opens. If it cannot, the first request that needs it says why.
  (async () => routing.over(loadUsableTasks(taskFolders(home)).catalog.tasks, 'hello'))().catch(() => {});
  const [db, definitions] = await Promise.all([options.database, installation.loadFeatures()]).catch((error: unknown) =>
    embedder.close().then(() => Promise.reject(error)),
  );

  const stt = createSpeechToText({ modelsDir, threads, onProgress: events.progress });
  const listening = createListening({ modelsDir, stt });
  const tts = createTextToSpeech({ modelsDir, threads });
  const microphones = createMicrophones();
  const languageModels = createLanguageModels({ modelsDir, prefixDir: options.prefixDir ?? prefixDirOf(home) });
  const peers = databaseUrl ? createPeers(databaseUrl) : NO_PEERS;
  const [leaving, closing] = [new AbortController(), new AbortController()];
  const features: Feature[] = [{ tools: () => tools }];
  const toolbox = createToolbox(features);
  const parts: Parts = {
    modelsDir,
    hostId: keptValue(home, 'host-id', randomUUID),
    db,
    events,
    catalogs: createCatalogs({ home, db, events, features, toolbox, routeOver: routing.over }),
    claims: createClaimReader(embedder.read),
    toolbox,
    running: new Map(),
    privateTexts: createPrivateTexts(),
    peers,
    usage: await openUsage({ db, languageModels }),
    features,
    leaving: leaving.signal,
    closing: closing.signal,
  };
  const turns = createTurns(parts, leaving);
  const core: CoreServices = {
    ...parts,
    home,
    isServing: options.serving ?? false,
    settings: () => installation.readSettings(home, overrides),
    secretVariables: installation.settingNames
      .map(installation.describeSetting)
      .flatMap(({ secret, env }) => (secret ? env : [])),
    databaseUrl,
    proofs: createProofs(),
    routing,
    turns,
    embedder,
    languageModels,
    whenQuiet: listening.whenQuiet,
    dataHooks: definitions.flatMap(({ data }) => data ?? []),
  };
  const expect = createExpecting(core);
  const services = await createFeatures(definitions, { ...core, expect, stt, tts, listening, microphones }, features);
  await watchTables(db, features);
  await peers.join(parts, core.settings);
  for (const { start } of features) start?.().catch(logFailure('starting a feature failed'));

  return {
    ...services,
    protocol: await installation.loadProtocol(),
    liveFor(theirs, link, caller) {
      const agent = liveAgent({ ...core, expect }, () => installation.readSettings(home, theirs), caller);
      return createLive({ agent, listening, tts, microphones, link, onProgress: events.progress });
    },
    settingsFor: (theirs) => installation.readSettings(home, theirs),
    handlersFor: createHandlers({ ...core, installation, stt, expect }),
    warm: () => warm(services).catch(() => {}),
    isBusy: () => turns.count() > 0 || features.some(({ isBusy }) => isBusy?.()),
    async close() {
      await turns.drain();
      closing.abort();
      await peers.close();
      await Promise.all(features.map(({ close }) => close?.()));
      await parts.usage.flush().catch(logFailure('storing the usage failed'));
      await Promise.all([...[embedder, listening, stt, tts, languageModels].map((one) => one.close()), db.destroy()]);
    },
  };
}
