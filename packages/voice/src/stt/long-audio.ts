import type { Progress } from '#protocol/progress';
import type { RecordingPart } from '../audio/read-recording.ts';
import { SAMPLE_RATE_HZ } from '../audio/samples.ts';
import { FRAME_SAMPLES } from '../vad/frame.ts';
import { createPassageSplitter, type Passage } from '../vad/passages.ts';
import { newVadState, type Vad } from '../vad/silero.ts';
import type { Transcript } from './transcriber.ts';
import { isSpeech } from './transcriber.ts';

/** Progress is reported once for this much audio, so a short recording shows none. */
const PROGRESS_STEP_SECONDS = 30;
/** Below this `endProb`, Whisper probably stopped partway through the passage, as it often does at a new speaker. */
const SURE_END_PROB = 0.6;
/** Languages that put no space between sentences. */
const UNSPACED = ['ja', 'zh', 'yue'];

interface LongAudio {
  parts: AsyncIterable<RecordingPart> | Iterable<RecordingPart>;
  vad: Vad;
  transcribe(passage: Float32Array): Promise<Transcript>;
  /** Whether transcripts come with a confidence. If not, sounds that are only like speech are left out. */
  hasConfidence: boolean;
  onProgress?(progress: Omit<Progress, 'label'>): void;
  signal: AbortSignal;
}

/** Transcribes the speech in audio of any length, holding one passage at a time. */
export async function transcribeLongAudio(input: LongAudio): Promise<Transcript & { seconds: number }> {
  const { parts, vad, transcribe, onProgress, signal } = input;
  const state = newVadState();
  const splitter = createPassageSplitter();
  const spoken: Transcript[] = [];
  let sampleCount = 0;
  let reported = 0;

  async function hear(passages: Passage[]): Promise<void> {
    for (const { samples, clear, divide } of passages) {
      if (!clear && !input.hasConfidence) continue;
      const transcript = await transcribe(samples);
      const parts = clear && (transcript.confidence?.endProb ?? 1) < SURE_END_PROB ? divide() : [];
      if (parts.length > 0) await hear(parts);
      else if (isSpeech(transcript, clear)) spoken.push(transcript);
    }
  }

  for await (const { samples, share } of parts) {
    signal.throwIfAborted();
    await hear(splitter.push(await vad(samples, state)));
    sampleCount += samples.length;
    const done = Math.floor(sampleCount / SAMPLE_RATE_HZ);
    if (done >= reported + PROGRESS_STEP_SECONDS) {
      reported = done;
      onProgress?.({ done, total: Math.max(done + 1, Math.round(done / share)), unit: 'seconds' });
    }
  }
  // A frame of silence pushes the last samples through the VAD.
  await hear([...splitter.push(await vad(new Float32Array(FRAME_SAMPLES), state)), ...splitter.flush()]);
  const seconds = sampleCount / SAMPLE_RATE_HZ;
  if (reported > 0) onProgress?.({ done: Math.ceil(seconds), total: Math.ceil(seconds), unit: 'seconds' });

  const text = spoken.map(({ text, language = '' }) => (UNSPACED.includes(language) ? text : `${text} `)).join('');
  const unsure = spoken.flatMap((one) => one.unsure ?? []);
  return {
    text: text.trim(),
    language: spoken[0]?.language,
    tokens: [],
    confidence: spoken.at(-1)?.confidence,
    unsure: unsure.length > 0 ? unsure : undefined,
    seconds,
  };
}
