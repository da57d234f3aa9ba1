import type { Confidence } from '../transcribers/transcriber.ts';
import type { Activity } from './activity.ts';

/** What is known when a speaker falls silent. */
export interface Evidence {
  text: string;
  language?: string;
  confidence?: Confidence;
  activity: Activity;
}

/** How much silence, from the last sound, makes a `pause`, and how much ends the turn. */
export interface Patience {
  pauseMs: number;
  endMs: number;
}

export type TurnModel = (evidence: Evidence) => Patience;

export const turnModel: TurnModel = ({ text }) =>
  /[^.][.?!]$/.test(text) ? { pauseMs: 128, endMs: 600 } : { pauseMs: 600, endMs: 1400 };
