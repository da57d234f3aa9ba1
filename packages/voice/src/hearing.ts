import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import type { Progress } from '#protocol/progress';
import { startWorker } from '#runtime/worker';
import type { FileTranscript, HearingWorker } from './transcribers/hearing.worker.ts';
import type { HearingSettings, TranscribeOptions, Transcript } from './transcribers/transcriber.ts';

export { hearingStatus } from './transcribers/engines.ts';
export type { FileTranscript, HearingSettings, Transcript };

/** More threads than this gain little on a network of Whisper's size. */
const MAX_DEFAULT_THREADS = 4;

export interface HearingOptions {
  modelsDir: string;
  threads?: number;
  /** For calls that give none of their own. */
  onProgress?: (progress: Progress) => void;
}

type CallOptions = Pick<HearingOptions, 'onProgress'> & { signal?: AbortSignal };

/** Speech to text, in a thread that starts on the first call and keeps the last model loaded. */
export interface Hearing {
  /** A recording of any length. Only its speech reaches the transcriber. */
  transcribeFile(path: string, settings: HearingSettings, options?: CallOptions): Promise<FileTranscript>;
  /** 16 kHz samples that the caller knows to be speech. Over 30 s they are split at pauses, and give no tokens. */
  transcribe(samples: Float32Array, settings: HearingSettings, options?: TranscribeOptions): Promise<Transcript>;
  /** Fetches and loads the model ahead of the first request. */
  warm(settings: HearingSettings, options?: CallOptions): Promise<void>;
  /** Cancels the calls in flight and ends the thread. */
  close(): Promise<void>;
}

export function defaultHearingThreads(): number {
  return Math.min(MAX_DEFAULT_THREADS, availableParallelism());
}

export function createHearing({ modelsDir, threads = defaultHearingThreads(), onProgress }: HearingOptions): Hearing {
  const worker = startWorker<HearingWorker>('hearing', { modelsDir: resolve(modelsDir), threads });
  const callOptions = (options: CallOptions = {}) => ({
    signal: options.signal,
    onEvent: options.onProgress ?? onProgress,
  });
  return {
    transcribeFile: (path, settings, options) =>
      worker.call('transcribeFile', { path, settings }, callOptions(options)),
    transcribe: (samples, settings, options) =>
      // A view would take its whole buffer across to the thread.
      worker.call('transcribe', { samples: samples.slice(), settings, draft: options?.draft }, callOptions(options)),
    warm: (settings, options) => worker.call('warm', settings, callOptions(options)),
    close: worker.close,
  };
}
