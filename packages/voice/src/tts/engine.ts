import type { FetchOptions } from '#models/files';
import type { Speech, TtsSettings } from './speech.ts';

export interface Synthesiser {
  /** Two with the same id make the same sound from the same text. */
  id: string;
  synthesise(text: string, options: { signal: AbortSignal; onChunk(chunk: Speech): void }): Promise<void>;
}

/** A source of voices, which declares the languages that it can speak and what it still needs. Making one loads nothing. */
export interface Engine {
  /** Undefined when it has no voice for the language. */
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
