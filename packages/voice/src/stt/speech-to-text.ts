import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import type { Progress } from '#protocol/progress';
import { startWorker } from '#runtime/worker';
import type { FileTranscript, SttWorker } from './stt.worker.ts';
import type { SttSettings, TranscribeOptions, Transcript } from './transcriber.ts';

export { sttStatus } from './engines.ts';
export type { FileTranscript, SttSettings, Transcript };

/** More threads than this gain little on a network of Whisper's size. */
const MAX_DEFAULT_THREADS = 4;

interface SttOptions {
  modelsDir: string;
  threads?: number;
  /** For calls that give none of their own. */
  onProgress?: (progress: Progress) => void;
}

type CallOptions = Pick<SttOptions, 'onProgress'> & { signal?: AbortSignal };

export function defaultSttThreads(): number {
  return Math.min(MAX_DEFAULT_THREADS, availableParallelism());
}

/** Speech to text, in a thread that starts on the first call and keeps the last model loaded. */
export function createSpeechToText({ modelsDir, threads = defaultSttThreads(), onProgress }: SttOptions) {
  const worker = startWorker<SttWorker>('stt', { modelsDir: resolve(modelsDir), threads });
  const callOptions = (options: CallOptions = {}) => ({
    signal: options.signal,
    onEvent: options.onProgress ?? onProgress,
  });
  return {
    /** A recording of any length. Only its speech reaches the transcriber. */
    transcribeFile: (
      path: string,
      settings: SttSettings,
      options?: CallOptions & Pick<TranscribeOptions, 'expected'>,
    ) => worker.call('transcribeFile', { path, settings, expected: options?.expected }, callOptions(options)),
    /** 16 kHz samples that the caller knows to be speech. Over 30 s they are split at pauses, and give no tokens. */
    transcribe: (
      samples: Float32Array,
      settings: SttSettings,
      { signal, onGuess, ...options }: TranscribeOptions = {},
    ) =>
      // A view would take its whole buffer across to the thread.
      worker.call(
        'transcribe',
        { samples: samples.slice(), settings, ...options },
        { signal, onEvent: (event) => ('tokens' in event ? onGuess?.(event) : onProgress?.(event)) },
      ),
    /** Fetches and loads the model ahead of the first request. Only `wholly` waits for the second look's too. */
    warm: (settings: SttSettings, options?: CallOptions & { wholly?: boolean }) =>
      worker.call('warm', { settings, wholly: options?.wholly }, callOptions(options)),
    /** Cancels the calls in flight and ends the thread. */
    close: worker.close,
  };
}

export type SpeechToText = ReturnType<typeof createSpeechToText>;
