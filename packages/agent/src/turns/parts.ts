import type { Db } from '#db/database';
import type { HostEvent } from '#protocol/index';
import type { PrivateTexts } from '../conversations/private-texts.ts';
import type { Events } from '../events.ts';
import type { Feature } from '../feature.ts';
import type { Catalogs } from '../tasks/catalogs.ts';
import type { Toolbox } from '../tools/toolbox.ts';
import type { Usage } from '../usage/usage.ts';
import type { Running } from './running.ts';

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
