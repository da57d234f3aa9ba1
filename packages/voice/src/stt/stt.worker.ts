import { basename } from 'node:path';
import { workerData } from 'node:worker_threads';
import type { Progress, Result } from '#protocol/index';
import { serveWorker, type WorkerCall } from '#runtime/worker';
import { readRecording } from '../audio/read-recording.ts';
import { SAMPLE_RATE_HZ } from '../audio/samples.ts';
import type { Expected } from '../context/expected.ts';
import { loadVad, type Vad } from '../vad/silero.ts';
import { checkSettings } from './engines.ts';
import { keepingLoaded } from './loaded.ts';
import { transcribeLongAudio } from './long-audio.ts';
import type { SttSettings, TranscribeOptions, Transcript } from './transcriber.ts';
import { CAPABILITIES } from './transcriber.ts';

/** `seconds` is the recording's length. `ms` is the time that it took, without fetching or loading a model. */
export type FileTranscript = Result<'local.transcribe'>;

type Call = WorkerCall<Progress>;

const MAX_WINDOW_SAMPLES = 30 * SAMPLE_RATE_HZ;

const withTranscriber = keepingLoaded(workerData);
let vad: Promise<Vad> | undefined;

const sharedVad = (): Promise<Vad> => (vad ??= loadVad());

async function transcribeFile(
  { path, settings, expected }: { path: string; settings: SttSettings; expected?: Expected },
  { signal, emit }: Call,
): Promise<FileTranscript> {
  checkSettings(settings);
  const vad = await sharedVad();
  const startedAt = performance.now();
  let waitedMs = 0;
  const patience = { onProgress: emit, onWaited: (ms: number) => (waitedMs += ms) };
  const { text, language, unsure, seconds } = await transcribeLongAudio({
    parts: readRecording(path),
    vad,
    hasConfidence: CAPABILITIES[settings.transcriber].confidence,
    signal,
    onProgress: (progress) => emit({ label: `Transcribing ${basename(path)}`, ...progress }),
    transcribe(passage) {
      const askedAt = performance.now();
      return withTranscriber(settings, { signal, onProgress: emit }, (transcriber) => {
        waitedMs += performance.now() - askedAt;
        return transcriber.transcribe(passage, settings, { signal, expected, patience });
      });
    },
  });
  return { text, language, unsure, seconds, ms: Math.round(performance.now() - startedAt - waitedMs) };
}

async function transcribe(
  {
    samples,
    settings,
    draft,
    ...options
  }: { samples: Float32Array; settings: SttSettings } & Omit<TranscribeOptions, 'signal' | 'onGuess'>,
  { signal, emit }: WorkerCall<Progress | Transcript>,
): Promise<Transcript> {
  if (samples.length === 0) return { text: '', tokens: [] };
  const once = (passage: Float32Array, more?: TranscribeOptions): Promise<Transcript> =>
    withTranscriber(settings, { signal, onProgress: emit }, (transcriber) =>
      transcriber.transcribe(passage, settings, { ...options, ...more, signal }),
    );
  if (samples.length <= MAX_WINDOW_SAMPLES) return once(samples, { draft, onGuess: emit });
  const parts = [{ samples, share: 1 }];
  return transcribeLongAudio({
    parts,
    vad: await sharedVad(),
    transcribe: (passage) => once(passage),
    hasConfidence: false,
    signal,
  });
}

async function warm(
  { settings, wholly }: { settings: SttSettings; wholly?: boolean },
  { signal, emit }: Call,
): Promise<void> {
  await withTranscriber(settings, { signal, onProgress: emit }, async (transcriber) =>
    transcriber.warm?.(settings, { signal, patience: wholly ? { onProgress: emit } : undefined }),
  );
}

const methods = { transcribeFile, transcribe, warm };

export type SttWorker = typeof methods;
serveWorker(methods);
