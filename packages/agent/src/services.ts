import type { Db } from '#db/database';
import type { Embedder } from '#models/embedder';
import type { LanguageModels } from '#models/language/models';
import type { EffectiveSettings } from '#protocol/index';
import type { ClaimReader } from './claims/claim-reader.ts';
import type { PrivateTexts } from './conversations/private-texts.ts';
import type { DataHooks } from './data-hooks.ts';
import type { Events } from './events.ts';
import type { Feature } from './feature.ts';
import type { Catalogs } from './tasks/catalogs.ts';
import type { Routing } from './tasks/routing.ts';
import type { Toolbox } from './tools/toolbox.ts';
import type { PeerLink, Running } from './turns/parts.ts';
import type { Turns } from './turns/turns.ts';
import type { Usage } from './usage/usage.ts';

/** What the host can hand to a feature. */
export interface CoreServices {
  home: string;
  modelsDir: string;
  /** The same for every process that owns this home. */
  hostId: string;
  /** The host runs until it is stopped, and does not exit when idle. */
  isServing: boolean;
  /** The host's own, for work that no client asks for. */
  settings(): EffectiveSettings;
  /** The environment variables that hold Sayso's own keys. */
  secretVariables: string[];
  db: Db;
  /** Undefined for the embedded database. */
  databaseUrl: string | undefined;
  events: Events;
  catalogs: Catalogs;
  routing: Routing;
  toolbox: Toolbox;
  /** It takes requests only once every feature exists. */
  turns: Turns;
  /** The turns that this host has accepted and not ended, by id. */
  running: Map<string, Running>;
  privateTexts: PrivateTexts;
  peers: PeerLink;
  /** Shows that a client has lately been given something at the host's terminal. An address shows nothing, behind a proxy. */
  proofs: { issue(): string; holds(proof: string): boolean };
  embedder: Embedder;
  claims: ClaimReader;
  /** Uncounted. Call a model through `usage`. */
  languageModels: LanguageModels;
  usage: Usage;
  /** Resolves when nobody is speaking into a microphone. */
  whenQuiet(): Promise<void>;
  /** Fires when the host closes, once its turns have ended. */
  closing: AbortSignal;
  /** The hooks of every feature. The list is complete once the host has started. */
  features: readonly Feature[];
  dataHooks: DataHooks[];
}

/** A feature that provides a service adds it here with `declare module`. */
export interface Services extends CoreServices {}

/** The services that a function uses. */
export type Needs<Names extends keyof Services> = Pick<Services, Names>;
