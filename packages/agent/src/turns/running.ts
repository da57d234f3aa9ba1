import type { TurnResult } from '#protocol/index';

/** A turn that this host has accepted or taken over, and not ended. */
export interface Running {
  conversationId: string;
  seq: number;
  request: string;
  at: Date;
  controller: AbortController;
  /** It is waiting for an earlier turn of its conversation. */
  isQueued: boolean;
  /** It is waiting for slow work, and holds nobody up. */
  inBackground: boolean;
  /** Resolves when the conversation may go on: as `result` does, or with what it said on moving to the background. */
  released: Promise<TurnResult | string | undefined>;
  /** Undefined if another host took the turn over, or this one left it. */
  result: Promise<TurnResult | undefined>;
}
