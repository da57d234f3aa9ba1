import type { Confidence } from '../stt/transcriber.ts';
import { FRAME_MS, framesIn, START_PROBABILITY } from '../vad/frame.ts';
import type { Activity } from './activity.ts';
import { median } from './sound.ts';

const FULL_STOP = /(?<!\.)[.?!。？！؟।]["'”»]?$/u;
const TRAILING = /(\.\.|[,;:…，、،-])$/u;
/** For a transcriber that gives no confidence. */
const USUAL_CLOSING_ODDS = 3;
/** The recordings that the model learned from are seldom longer. */
const LONGEST_SECONDS = 10;

/** What is known when a speaker falls silent. */
export interface Evidence {
  text: string;
  language?: string;
  confidence?: Confidence;
  activity: Activity;
  /** How many answers have been prepared in this turn and thrown away. */
  discarded?: number;
}

export type Features = Record<string, number>;
export type Weights = Partial<Features>;

export const score = (features: Features, weights: Weights): number =>
  Object.entries(features).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), 0);

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** For telling a whole English request from the start of one. Length is no feature, since one word may be a whole answer. */
export function wordFeatures(spoken: string[]): Features {
  const [last = '', second] = spoken
    .slice(-2)
    .map((word) => (/^\d/.test(word) ? '0' : word))
    .reverse();
  const names = ['bias', `last ${last}`, ...(second ? [`second ${second}`, `pair ${second} ${last}`] : [])];
  return Object.fromEntries(names.map((name) => [name, 1]));
}

const secondsIn = (frames: number): number => (frames * FRAME_MS) / 1000;

/** How the last `count` values compare with all of them. */
const drift = (values: number[], count: number): number => (median(values.slice(-count)) ?? 0) - (median(values) ?? 0);

/** None of these depends on the language. Each is scaled to about 1. */
export function turnFeatures({ text, confidence, activity }: Evidence): Features {
  const { frames, start, soundEnd, pauses } = activity;
  const speech = frames.slice(start, soundEnd);
  const pitches = speech.flatMap(({ pitch }) => pitch ?? []);
  const levels = speech.filter((frame) => frame.probability >= START_PROBABILITY).map((frame) => frame.levelDb);
  const voicedEnd = speech.findLastIndex(({ pitch }) => pitch !== undefined) + 1;
  const voicedStart = speech.slice(0, voicedEnd).findLastIndex(({ pitch }) => pitch === undefined) + 1;
  return {
    bias: 1,
    // Whisper puts a full stop on almost anything, so what counts is how near it came to a comma instead.
    closes: clamp(confidence?.closingOdds ?? (FULL_STOP.test(text) ? USUAL_CLOSING_ODDS : 0), -8, 8) / 2,
    trailsOff: Number(TRAILING.test(text)),
    length: Math.log1p(Math.min(LONGEST_SECONDS, secondsIn(speech.length))),
    longestPause: Math.min(1, secondsIn(Math.max(0, ...pauses))),
    pitchRise: clamp(drift(pitches, framesIn(160)), -0.5, 0.5),
    levelRise: drift(levels, framesIn(250)) / 10,
    drawnOut: Math.log1p(voicedEnd - voicedStart),
    fadesOut: Math.min(1.5, (speech.length - voicedEnd) / framesIn(320)),
  };
}
