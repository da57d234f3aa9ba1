import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { LRUCache } from 'lru-cache';
import { modelPath } from '#models/files';
import { messageOf, SaysoError } from '#protocol/errors';
import { startWorker } from '#runtime/worker';
import type { PiperWorker } from './piper.worker.ts';
import { fetchVoice, type PiperVoice, STOCK_VOICES, voiceFiles } from './piper-files.ts';
import { baseLanguage, type Engine, inParts, namedVoice, type Synthesiser } from './speech.ts';

const HUB_RETRY_MINUTES = 10;

export interface PiperEngineOptions {
  modelsDir: string;
  threads?: number;
}

/** Piper on this machine, in a thread that starts on the first call. */
export function createPiperEngine({ modelsDir, threads }: PiperEngineOptions): Engine & { close(): Promise<void> } {
  const worker = startWorker<PiperWorker>('piper', {
    modelsDir,
    threads: threads ?? Math.min(2, availableParallelism()),
  });
  const closing = new AbortController();
  const unavailable = new LRUCache<string, SaysoError>({ max: STOCK_VOICES.size, ttl: HUB_RETRY_MINUTES * 60_000 });
  // A download outlives the reply that started it, so that an interruption does not lose it.
  const voices = new LRUCache<string, PiperVoice>({
    max: 64,
    fetchMethod: (name) => fetchVoice(name, { modelsDir, signal: closing.signal }),
  });

  const synthesiserOf = (voice: PiperVoice): Synthesiser => ({
    id: voice.path,
    async synthesise(text, { signal, onChunk }) {
      const onEvent = (samples: Int16Array): void => onChunk({ samples, sampleRate: voice.config.audio.sample_rate });
      for (const part of inParts(text)) await worker.call('speak', { text: part, voice }, { signal, onEvent });
    },
  });

  return {
    async voiceFor(settings, language) {
      const named = namedVoice(settings, language);
      const voice = await voices.forceFetch(named || settings.voice);
      const own = baseLanguage(voice.config.language?.family ?? voice.config.espeak.voice);
      if (named || !language || language === own) return synthesiserOf(voice);
      const stock = STOCK_VOICES.get(language);
      if (!stock) return undefined;
      if (unavailable.has(stock)) throw unavailable.get(stock);
      return voices.forceFetch(stock).then(synthesiserOf, (cause: unknown) => {
        const advice = `Sayso asks for it again in ${HUB_RETRY_MINUTES} minutes. The voices setting can name another.`;
        const failure = new SaysoError(
          'model',
          `The voice ${stock} could not be fetched. ${messageOf(cause)} ${advice}`,
          { cause },
        );
        unavailable.set(stock, failure);
        throw failure;
      });
    },
    async warm(settings, options) {
      const voice = await fetchVoice(settings.voice, { ...options, modelsDir });
      voices.set(settings.voice, voice);
      await synthesiserOf(voice).synthesise('1, 2, 3, 4, 5.', { signal: options.signal, onChunk() {} });
    },
    status({ voice }) {
      try {
        const missing = Object.values(voiceFiles(voice)).find((file) => !existsSync(modelPath(file, modelsDir)));
        if (!missing) return { ready: true, detail: voice };
        const detail = voice.endsWith('.onnx')
          ? `${modelPath(missing, modelsDir)} does not exist.`
          : `${voice} will be downloaded on first use.`;
        return { ready: false, detail };
      } catch (error) {
        return { ready: false, detail: messageOf(error) };
      }
    },
    close() {
      closing.abort();
      return worker.close();
    },
  };
}
