import type { Db } from '#db/database';
import type { Mcp } from '#features/mcp/mcp';
import type { Timers } from '#features/timers/watch';
import type { Features } from '#host/features';
import type { Embedder } from '#models/embedder';
import type { LanguageModels } from '#models/language/models';
import type { Hearing } from '#voice/hearing';
import type { Ears } from '#voice/listening/ears';
import type { Microphones } from '#voice/live/microphones';
import type { Voice } from '#voice/voice/voice';
import type { PrivateTexts } from '../conversations/private-texts.ts';
import type { Events } from '../events.ts';
import type { EndedTurn } from '../feature.ts';
import type { Catalogs } from '../tasks/catalogs.ts';
import type { Routing } from '../tasks/routing.ts';
import type { Toolbox } from '../tools/toolbox.ts';
import type { Usage } from '../usage/usage.ts';
import type { Peers } from './peers.ts';
import type { Running } from './running.ts';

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
