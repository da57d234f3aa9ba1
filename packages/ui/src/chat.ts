import type { Stage, Target, TurnRequest, TurnResult } from '#protocol/index';
import type { Store } from './store.ts';

/** A turn at any point of its life. The host has not acknowledged one that is `sending` or `unsent`. */
export type ShownTurn = Pick<TurnResult, 'turnId' | 'conversationId' | 'transcript' | 'reply' | 'receipts'> &
  Partial<Pick<TurnResult, 'task' | 'error' | 'heard' | 'timings' | 'at' | 'modelCalls' | 'isPress'>> & {
    status: TurnResult['status'] | 'sending' | 'unsent';
    stage?: Stage;
    progress?: string;
    /** The turn waits for a slow tool, and does not hold up the conversation. */
    background?: boolean;
  };

export interface Thread {
  conversationId?: string;
  loaded: boolean;
  /** Oldest first. Unfinished turns of other conversations are here too, so that switching back loses no text. */
  turns: ShownTurn[];
  /** Where the page before these turns begins, if there is one. */
  earlier: number | null;
}

/** A button's turn, or why there was none. */
export type Pressed = { result: TurnResult } | { problem: string };

/** The conversation on screen. No method rejects: a failure goes to `problem`, or to the turn that it concerns. */
export interface Chat {
  thread: Store<Thread>;
  problem: Store<string | undefined>;
  /** The latest private conversation that this page opened. */
  privateId: Store<string | undefined>;
  open(target: Target): Promise<void>;
  loadEarlier(): Promise<void>;
  /** Fetches the newest turns again, unless one of them is running. */
  reload(): void;
  /** Fetches a turn that was stored or changed without any turn event. */
  reread(turnId: string): Promise<void>;
  /** A request that is sent again under its `turnId` runs once. */
  send(text: string, turnId?: string): Promise<void>;
  /**
   * Makes a turn of one tool call, for a button, and resolves with whether the call succeeded. The shell shows how it went.
   * The history has `label` as the user's own words, so it must not quote stored text, which may be from outside.
   */
  press(label: string, call: NonNullable<TurnRequest['call']>): Promise<boolean>;
  /** How the latest button's call went, until that is put away. */
  pressed: Store<Pressed | undefined>;
  /** Forgets a request that was never accepted. */
  discard(turnId: string): void;
  cancel(turnId: string): void;
  /** Leaves background work alone. */
  cancelRunning(): void;
}
