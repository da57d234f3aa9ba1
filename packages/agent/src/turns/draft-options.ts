import type { EffectiveSettings, TurnRequest } from '#protocol/index';
import type { Place } from '../conversations/conversations.ts';
import type { TakenTurn } from '../conversations/hosts.ts';
import type { TurnOptions } from '../conversations/tables.ts';

/** Everything that a turn is started with. */
export interface DraftOptions extends Pick<TurnOptions, 'routine' | 'origin' | 'deviceId'> {
  turnId: string;
  request: TurnRequest;
  /** Its `head` is the sequence number of the turn that this one follows. */
  place: Place;
  settings: EffectiveSettings;
  /** Cancels or discards the draft. */
  controller: AbortController;
  /** `performance.now()` when the request arrived. */
  startedAt: number;
  spoken: boolean;
  /** What the client sent beside the request. A model is shown it, and it is not stored with the request. */
  outsideText?: string;
  /** Set when another process began the turn. */
  taken?: TakenTurn;
  /** Gets the reply as it comes, even before the commit, and until the turn moves to the background. */
  onText?: (
    delta: string,
    /** Given for Sayso's own sentences. A model's may be in any language. */
    language?: string,
  ) => void;
}
