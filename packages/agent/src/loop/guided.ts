import type { Decision } from '#protocol/index';

/** What a turn asks of guidance. */
export interface Guided {
  /** The lessons about a decision that bear on a request. */
  lessonsFor(decision: Decision, request: string): Promise<{ id: string; text: string }[]>;
}
