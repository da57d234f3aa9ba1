import type { Db } from '#db/database';
import type { EffectiveSettings, HostEvent, TurnResult } from '#protocol/index';
import type { ClaimReader } from '../claims/claim-reader.ts';
import type { PrivateTexts } from '../conversations/private-texts.ts';
import type { Events } from '../events.ts';
import type { Feature } from '../feature.ts';
import type { Catalogs } from '../tasks/catalogs.ts';
import type { Toolbox } from '../tools/toolbox.ts';
import type { Usage } from '../usage/usage.ts';

export type PeerMessage = { hello: true } | { cancel: string } | { event: HostEvent };

/** The other hosts on the same Postgres server. */
export interface PeerLink {
  tell(message: PeerMessage): void;
  /** Takes over nothing more. */
  withdraw(): void;
}

/** What turns run on. */
export interface Parts {
  modelsDir: string;
  hostId: string;
  db: Db;
  events: Events;
  catalogs: Catalogs;
  claims: ClaimReader;
  toolbox: Toolbox;
  running: Map<string, Running>;
  privateTexts: PrivateTexts;
  peers: PeerLink;
  usage: Usage;
  features: readonly Feature[];
  /** Fires when the host stops waiting for its turns, and leaves them to be recovered. */
  leaving: AbortSignal;
  /** Fires when the host closes, once its turns have ended. */
  closing: AbortSignal;
}

/** A turn that this host has accepted or taken over, and not ended. */
export interface Running {
  conversationId: string;
  seq: number;
  request: string;
  settings: EffectiveSettings;
  at: Date;
  controller: AbortController;
  /** It is one call, made by a button. */
  isPress: boolean;
  /** It is waiting for an earlier turn of its conversation. */
  isQueued: boolean;
  /** It is waiting for slow work, and holds nobody up. */
  inBackground: boolean;
  /** Resolves when the conversation may go on: as `result` does, or with what it said on moving to the background. */
  released: Promise<TurnResult | string | undefined>;
  /** Undefined if another host took the turn over, or this one left it. */
  result: Promise<TurnResult | undefined>;
}
