import type { PrivateTexts } from '#conversations/private-texts';
import type { Db } from '#db/database';
import type { Embedder } from '#models/embedder';
import type { LanguageModels } from '#models/language/models';
import type { Hearing } from '#speech/hearing';
import type { Ears } from '#speech/listening/ears';
import type { Voice } from '#speech/voice/voice';
import type { Catalogs } from './catalogs.ts';
import type { Events } from './events.ts';
import type { EndedTurn } from './feature.ts';
import type { Features } from './features.ts';
import type { Mcp } from './mcp/mcp.ts';
import type { Microphones } from './microphones.ts';
import type { Peers } from './peers.ts';
import type { Routing } from './routers.ts';
import type { Timers } from './timers.ts';
import type { Toolbox } from './toolbox.ts';
import type { Running } from './turns/running.ts';
import type { Usage } from './usage/usage.ts';

/** What a host is made of. `host.ts` puts them together. */
export interface Parts {
  home: string;
  modelsDir: string;
  /** The same for every process that owns this home. */
  hostId: string;
  db: Db;
  events: Events;
  catalogs: Catalogs;
  routing: Routing;
  toolbox: Toolbox;
  /** The turns that this host has accepted and not ended, by id. */
  running: Map<string, Running>;
  privateTexts: PrivateTexts;
  peers: Peers;
  afterTurn(turn: EndedTurn): void;
  /** Fires when the host stops waiting for its turns, and leaves them to be recovered. */
  leaving: AbortSignal;
  /** Fires when the host closes, once its turns have ended. */
  closing: AbortSignal;
  mcp: Mcp;
  embedder: Embedder;
  /** Call it once the host has started, not while a feature is being made. */
  features(): Features;
  /** Uncounted. Call a model through `usage`. */
  languageModels: LanguageModels;
  usage: Usage;
  hearing: Hearing;
  ears: Ears;
  microphones: Microphones;
  voice: Voice;
  timers: Timers;
}
