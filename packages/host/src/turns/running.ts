import type { TurnResult } from '#protocol/turn';

/** A turn that this host has accepted and not ended. */
export interface Running {
  conversationId: string;
  request: string;
  at: Date;
  controller: AbortController;
  /** It is waiting for a slow tool, and holds nobody up. */
  inBackground: boolean;
  /** Resolves when the conversation may go on: with the result, or with what it said on moving to the background. */
  released: Promise<TurnResult | string>;
  result: Promise<TurnResult>;
}
