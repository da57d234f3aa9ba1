import { transcriptWords } from '#language/words';
import type { Confidence } from '../stt/transcriber.ts';
import { FRAME_MS, framesIn, START_PROBABILITY } from '../vad/frame.ts';
import type { Activity } from './activity.ts';
import { median } from './sound.ts';
import type { Standing } from './types.ts';

const FULL_STOP = /(?<!\.)[.?!。？！؟।]["'”»]?$/u;
const TRAILING = /(\.\.|[,;:…，、،-])$/u;
/** For a transcriber that gives no confidence. */
const USUAL_CLOSING_ODDS = 3;

/** What is known when a speaker falls silent. */
export interface Evidence {
  text: string;
  language?: string;
  confidence?: Confidence;
  activity: Activity;
  /** How many answers have been prepared in this turn and thrown away. */
  discarded?: number;
  standing?: Standing;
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

/** For telling the first words of an English request from words that come later in one. */
export function openingFeatures([first = '', second = '']: string[]): Features {
  return { bias: 1, [`first ${first}`]: 1, [`pair ${first} ${second}`]: 1 };
}

export const isEnglish = ({ language = 'en' }: Evidence): boolean => /^en(glish)?$/.test(language);

/** The log-odds that a request ends in these words. It is 0 in other languages. */
export const endingScore = (evidence: Evidence, words: Weights): number =>
  isEnglish(evidence) ? score(wordFeatures(transcriptWords(evidence.text)), words) : 0;

export const longestPauseMs = ({ pauses }: Activity): number => Math.max(0, ...pauses) * FRAME_MS;

/** How the last `count` values compare with all of them. */
const drift = (values: number[], count: number): number => (median(values.slice(-count)) ?? 0) - (median(values) ?? 0);

/** Each is scaled to about 1. Only `lastWords` depends on the language. */
export function turnFeatures(evidence: Evidence, words: Weights): Features {
  const { text, confidence, activity } = evidence;
  const { frames, start, soundEnd } = activity;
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
    lastWords: clamp(endingScore(evidence, words), -4, 2) / 2,
    longestPause: Math.min(1, longestPauseMs(activity) / 1000),
    pitchRise: clamp(drift(pitches, framesIn(160)), -0.5, 0.5),
    levelRise: drift(levels, framesIn(250)) / 10,
    drawnOut: Math.log1p(voicedEnd - voicedStart),
    fadesOut: Math.min(1.5, (speech.length - voicedEnd) / framesIn(320)),
  };
}
