import type { LiveEvent } from '#protocol/live';

export type State = Extract<LiveEvent, { type: 'live.state' }>['state'];

/** The user, the agent and the speaker can all be active at once, so each has its own flag. */
export interface Activity {
  isUserSpeaking: boolean;
  /** Speech has begun to play, and has not finished. */
  isPlaying: boolean;
  /** A request has been taken, and its reply has not been played to its end. */
  isAnswering: boolean;
  /** Speech would need the wake word or the button. */
  isAsleep: boolean;
}

/**
 * The state that a client is shown.
 *
 *     asleep      the wake word or the button  → hearing
 *     listening   a voice                      → hearing
 *     hearing     a request                    → thinking
 *                 anything else                → the state before it
 *     thinking    the reply's first sound      → speaking
 *                 a voice                      → hearing
 *     speaking    a voice                      → hearing, with the reply paused
 *                 the last reply's end         → listening, or asleep
 */
export function stateOf({ isUserSpeaking, isPlaying, isAnswering, isAsleep }: Activity): State {
  if (isUserSpeaking) return 'hearing';
  if (isPlaying) return 'speaking';
  if (isAnswering) return 'thinking';
  return isAsleep ? 'asleep' : 'listening';
}
