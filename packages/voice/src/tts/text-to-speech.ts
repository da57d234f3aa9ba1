import { LRUCache } from 'lru-cache';
import type { FetchOptions } from '#models/files';
import { untilAborted } from '#runtime/promises';
import { joinPcm } from '../audio/samples.ts';
import { endpointEngine } from './endpoint-engine.ts';
import { createPiperEngine, type PiperEngineOptions } from './piper-engine.ts';
import type { Engine } from './speech.ts';
import { baseLanguage, type Speech, type TtsSettings } from './speech.ts';

export { DEFAULT_VOICE, type Speech, type TtsSettings } from './speech.ts';

const CACHE_BYTES = 8 * 2 ** 20;
const SILENT_SAMPLE_RATE = 22_050;

export interface SpeakOptions {
  /** An ISO 639-1 code. Without one, `settings.voice` speaks. */
  language?: string;
  signal?: AbortSignal;
  /** Gets all of the sound, in order, as it is made. The first chunk comes well before the promise resolves. */
  onChunk?: (chunk: Speech) => void;
}

const engineFor = (settings: TtsSettings, local: Engine): Engine => (settings.speechUrl ? endpointEngine : local);

export function createTextToSpeech(options: PiperEngineOptions) {
  const piper = createPiperEngine(options);
  const closing = new AbortController();
  const untilClosed = (signal?: AbortSignal): AbortSignal => AbortSignal.any([closing.signal, signal ?? []].flat());
  const cache = new LRUCache<string, Speech>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ samples }, key) => samples.byteLength + key.length,
  });

  return {
    /** Speaks plain text, such as a clause's `spoken`. Resolves to undefined when there is no voice for the language. */
    async speak(
      text: string,
      settings: TtsSettings,
      { language, onChunk, ...call }: SpeakOptions = {},
    ): Promise<Speech | undefined> {
      const signal = untilClosed(call.signal);
      signal.throwIfAborted();
      const engine = engineFor(settings, piper);
      const voice = await untilAborted(engine.voiceFor(settings, language && baseLanguage(language)), signal);
      if (!voice) return undefined;

      const key = JSON.stringify([voice.id, text]);
      const cached = cache.get(key);
      if (cached) {
        onChunk?.(cached);
        return cached;
      }
      const chunks: Speech[] = [];
      await voice.synthesise(text, {
        signal,
        onChunk(chunk) {
          chunks.push(chunk);
          onChunk?.(chunk);
        },
      });
      const samples = joinPcm(chunks.map((chunk) => chunk.samples));
      const speech = { samples, sampleRate: chunks[0]?.sampleRate ?? SILENT_SAMPLE_RATE };
      if (samples.length > 0) cache.set(key, speech);
      return speech;
    },
    /** Fetches and loads `settings.voice`, so that the first reply is as quick as any. */
    warm: (settings: TtsSettings, call?: Omit<FetchOptions, 'modelsDir'>) =>
      engineFor(settings, piper).warm(settings, { ...call, signal: untilClosed(call?.signal) }),
    async close() {
      closing.abort();
      await piper.close();
    },
  };
}

export type TextToSpeech = ReturnType<typeof createTextToSpeech>;

/** Whether the voice can speak without a download. It loads nothing and uses no network. */
export function ttsStatus(settings: TtsSettings, modelsDir: string) {
  return engineFor(settings, createPiperEngine({ modelsDir })).status(settings);
}
