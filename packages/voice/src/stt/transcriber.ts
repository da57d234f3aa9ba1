import type { FetchOptions } from '#models/files';
import type { TranscriberName } from './capabilities.ts';

export interface SttSettings {
  transcriber: TranscriberName;
  /** A size such as `base`, `owner/name` on the hub, or a folder's path. */
  whisperModel: string;
  /** `auto`, or an ISO 639 code. */
  language: string;
  /** Names and terms to prefer, as they should be spelled. */
  vocabulary?: string;
  /** The base URL of an OpenAI-compatible API. */
  transcriberUrl?: string;
  transcriberModel?: string;
  transcriberKey?: string;
}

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
