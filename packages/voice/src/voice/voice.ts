import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { LRUCache } from 'lru-cache';
import { type FetchOptions, modelPath } from '#models/files';
import { messageOf } from '#protocol/errors';
import { untilAborted } from '#runtime/promises';
import { startWorker } from '#runtime/worker';
import type { PiperWorker } from './piper.worker.ts';
import { fetchVoice, type PiperVoice, STOCK_VOICES, voiceFiles } from './piper-files.ts';
import { baseLanguage, inParts, joinPcm, type Speech, type VoiceSettings } from './speech.ts';

export { DEFAULT_VOICE, type Speech, type VoiceSettings } from './speech.ts';

const CACHE_BYTES = 8 * 2 ** 20;
const HUB_RETRY_MS = 10 * 60_000;
const SILENT_SAMPLE_RATE = 22_050;

export interface SpeakOptions {
  /** An ISO 639-1 code. Without one, `settings.voice` speaks. */
  language?: string;
  signal?: AbortSignal;
  /** Gets all of the sound, in order, as it is made. The first chunk comes well before the promise resolves. */
  onChunk?: (chunk: Speech) => void;
}

export interface Voice {
  /** Speaks plain text, such as a clause's `spoken`. Resolves to undefined when there is no voice for the language. */
  speak(text: string, settings: VoiceSettings, options?: SpeakOptions): Promise<Speech | undefined>;
  /** Fetches and loads `settings.voice`, so that the first reply is as quick as any. */
  warm(settings: VoiceSettings, options?: Omit<FetchOptions, 'modelsDir'>): Promise<void>;
  close(): Promise<void>;
}

function namedVoice({ voices = '' }: VoiceSettings, language?: string): string | undefined {
  const pairs = voices.split(',').map((pair) => pair.split('=').map((part) => part.trim()));
  return pairs.find(([code]) => code?.toLowerCase() === language)?.[1];
}

export function createVoice({ modelsDir, threads }: { modelsDir: string; threads?: number }): Voice {
  const worker = startWorker<PiperWorker>('piper', {
    modelsDir,
    threads: threads ?? Math.min(2, availableParallelism()),
  });
  const closing = new AbortController();
  const phrases = new LRUCache<string, Speech>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ samples }, key) => samples.byteLength + key.length,
  });
  const unavailable = new LRUCache<string, true>({ max: STOCK_VOICES.size, ttl: HUB_RETRY_MS });
  // A download outlives the reply that started it, so that an interruption does not lose it.
  const voices = new LRUCache<string, PiperVoice>({
    max: 64,
    fetchMethod: (name) => fetchVoice(name, { modelsDir, signal: closing.signal }),
  });

  async function voiceFor(settings: VoiceSettings, language?: string): Promise<PiperVoice | undefined> {
    const named = namedVoice(settings, language);
    if (named) return voices.forceFetch(named);
    const main = await voices.forceFetch(settings.voice);
    if (!language || language === baseLanguage(main.config.language?.family ?? main.config.espeak.voice)) return main;
    const stock = STOCK_VOICES.get(language);
    if (!stock || unavailable.has(stock)) return undefined;
    return voices.forceFetch(stock).catch(() => void unavailable.set(stock, true));
  }

  async function synthesise(text: string, voice: PiperVoice, { signal, onChunk }: SpeakOptions): Promise<void> {
    const onEvent = (samples: Int16Array): void => onChunk?.({ samples, sampleRate: voice.config.audio.sample_rate });
    for (const part of inParts(text)) await worker.call('speak', { text: part, voice }, { signal, onEvent });
  }

  async function remembered(
    phrase: unknown[],
    onChunk: SpeakOptions['onChunk'],
    make: (emit: (chunk: Speech) => void) => Promise<void>,
  ): Promise<Speech> {
    const key = JSON.stringify(phrase);
    const known = phrases.get(key);
    if (known) {
      onChunk?.(known);
      return known;
    }
    const chunks: Speech[] = [];
    await make((chunk) => {
      chunks.push(chunk);
      onChunk?.(chunk);
    });
    const samples = joinPcm(chunks.map((chunk) => chunk.samples));
    const speech = { samples, sampleRate: chunks[0]?.sampleRate ?? SILENT_SAMPLE_RATE };
    if (samples.length > 0) phrases.set(key, speech);
    return speech;
  }

  return {
    async speak(text, settings, options = {}) {
      const signal = AbortSignal.any([closing.signal, options.signal ?? []].flat());
      const language = options.language && baseLanguage(options.language);
      signal.throwIfAborted();
      if (settings.speechUrl) {
        const voice = namedVoice(settings, language) ?? settings.voice;
        return remembered([settings.speechUrl, settings.speechModel, voice, text], options.onChunk, async (emit) => {
          const { speakAtEndpoint } = await import('./endpoint.ts');
          for (const chunk of await speakAtEndpoint(text, { ...settings, voice }, signal)) emit(chunk);
        });
      }
      const voice = await untilAborted(voiceFor(settings, language), signal);
      if (!voice) return undefined;
      return remembered([voice.path, text], options.onChunk, (onChunk) => synthesise(text, voice, { signal, onChunk }));
    },
    async warm(settings, options = {}) {
      if (settings.speechUrl) return void (await import('./endpoint.ts'));
      const signal = AbortSignal.any([closing.signal, options.signal ?? []].flat());
      const voice = await fetchVoice(settings.voice, { ...options, signal, modelsDir });
      voices.set(settings.voice, voice);
      await synthesise('1, 2, 3, 4, 5.', voice, { signal });
    },
    async close() {
      closing.abort();
      await worker.close();
    },
  };
}

/** Whether the voice can speak without a download. It loads nothing and uses no network. */
export function voiceStatus(settings: VoiceSettings, modelsDir: string): { ready: boolean; detail: string } {
  if (settings.speechUrl) {
    return URL.canParse(settings.speechUrl)
      ? { ready: true, detail: `the speech service at ${new URL(settings.speechUrl).host}` }
      : { ready: false, detail: 'The speech URL is not a URL.' };
  }
  try {
    const missing = Object.values(voiceFiles(settings.voice)).find((file) => !existsSync(modelPath(file, modelsDir)));
    if (!missing) return { ready: true, detail: settings.voice };
    const detail = settings.voice.endsWith('.onnx')
      ? `${modelPath(missing, modelsDir)} does not exist.`
      : `${settings.voice} will be downloaded on first use.`;
    return { ready: false, detail };
  } catch (error) {
    return { ready: false, detail: messageOf(error) };
  }
}
