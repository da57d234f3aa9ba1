import { setImmediate } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import { createQueue } from '#runtime/promises';
import { serveWorker, type WorkerCall } from '#runtime/worker';
import { withNaturalPauses } from './pauses.ts';
import { loadPhonemiser } from './phonemes.ts';
import { loadPiper, type Piper } from './piper.ts';
import type { PiperVoice } from './piper-files.ts';

const MAX_LOADED_VOICES = 3;

const phonemise = await loadPhonemiser();
const loaded = new LRUCache<string, Piper>({ max: MAX_LOADED_VOICES, dispose: (piper) => void piper.release() });
const serially = createQueue();

interface Request {
  text: string;
  voice: PiperVoice;
}

async function speak({ text, voice }: Request, { signal, emit }: WorkerCall<Int16Array>): Promise<void> {
  signal.throwIfAborted();
  const piper = loaded.get(voice.path) ?? (await loadPiper(voice, workerData));
  loaded.set(voice.path, piper);
  const phonemes = phonemise(text, voice.config.espeak.voice);
  if (!/\p{L}/u.test(phonemes)) return;
  // A clause cut in mid-sentence gets the intonation of a comma, so that it does not sound finished.
  const sound = piper.synthesise(phonemes.replace(/(?<![,.;:!?])$/, ','));
  for await (const chunk of withNaturalPauses(sound, { text, sampleRate: voice.config.audio.sample_rate })) {
    emit(chunk);
    // Lets a cancellation arrive.
    await setImmediate();
    signal.throwIfAborted();
  }
}

const methods = {
  /** Emits the sound in chunks. One request runs at a time, so that a later clause never delays an earlier one. */
  speak: (request: Request, call: WorkerCall<Int16Array>): Promise<void> => serially(() => speak(request, call)),
};

export type PiperWorker = typeof methods;
serveWorker(methods);
