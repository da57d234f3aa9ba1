import type { FetchOptions } from '#models/files';
import type { Settings } from '#protocol/index';

/** Mono sound. Its samples may be shared with a cache: do not change or transfer them. */
export interface Speech {
  samples: Int16Array;
  sampleRate: number;
}

/** `voice` may also be the path of an `.onnx` file that has its `.onnx.json` beside it. */
export type TtsSettings = Pick<Settings, 'voice' | 'voices' | 'speechUrl' | 'speechModel' | 'speechKey'>;

export const DEFAULT_VOICE = 'en_US-ljspeech-medium';

/** `pt` for `pt-BR` or `pt_BR`. */
export const baseLanguage = (code: string): string => code.replace(/[-_].*/, '').toLowerCase();

/** At most 400 characters each, cut after a sentence or a word, as the model's cost grows with its input's square. */
export const inParts = (text: string): string[] =>
  text.match(/\S.{0,398}(?:$|[.!?](?=\s))|\S.{0,399}(?=\s)|\S{1,400}/gsu) ?? [];

export function toPcm(samples: Float32Array): Int16Array {
  return new Int16Array(samples.map((sample) => Math.max(-1, Math.min(1, sample)) * 32767));
}

export interface Synthesiser {
  /** Two with the same id make the same sound from the same text. */
  id: string;
  synthesise(text: string, options: { signal: AbortSignal; onChunk(chunk: Speech): void }): Promise<void>;
}

/** A source of voices, which declares the languages that it can speak and what it still needs. Making one loads nothing. */
export interface Engine {
  /** Undefined when it has no voice for the language. It rejects when it has one that cannot be fetched. */
  voiceFor(settings: TtsSettings, language?: string): Promise<Synthesiser | undefined>;
  warm(settings: TtsSettings, options: Omit<FetchOptions, 'modelsDir'> & { signal: AbortSignal }): Promise<void>;
  /** Whether it can speak without a download. This uses no network. */
  status(settings: TtsSettings): { ready: boolean; detail: string };
}

/** The voice that the `voices` setting gives for a language. */
export function namedVoice({ voices = '' }: TtsSettings, language?: string): string | undefined {
  const pairs = voices.split(',').map((pair) => pair.split('=').map((part) => part.trim()));
  return pairs.find(([code]) => code?.toLowerCase() === language)?.[1];
}
