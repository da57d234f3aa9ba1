import type { FetchOptions } from '#models/files';
import type { SettingName, Settings } from '#protocol/index';

export type SttSettings = Pick<
  Settings,
  'whisperModel' | 'language' | 'vocabulary' | Extract<SettingName, `transcriber${string}`>
>;

export interface Confidence {
  /** The mean over the tokens, the end token included. Below about -1, the words are doubtful. */
  meanLogProb: number;
  noSpeechProb: number;
  /** The probability that the text ends where it does. */
  endProb: number;
  /** The log-odds of a full stop against a comma or an ellipsis after the last word, whichever was written. */
  closingOdds?: number;
}

export interface Transcript {
  text: string;
  language?: string;
  /** Pass these as the `draft` for a longer take of the same utterance. Only a `realtime` transcriber gives any. */
  tokens: number[];
  /** Only from a transcriber with that capability. */
  confidence?: Confidence;
}

export interface TranscribeOptions {
  signal?: AbortSignal;
  /** A guess at the tokens. A good one saves time, and a wrong one is corrected. */
  draft?: readonly number[];
}

export interface Transcriber {
  /** At most 30 s of 16 kHz audio. */
  transcribe(samples: Float32Array, settings: SttSettings, options: TranscribeOptions): Promise<Transcript>;
  /** Does now what would slow the first call. */
  warm?(settings: SttSettings): Promise<void>;
  release?(): Promise<void>;
}

export type LoadTranscriber = (
  settings: SttSettings,
  options: FetchOptions & { threads: number },
) => Promise<Transcriber>;
