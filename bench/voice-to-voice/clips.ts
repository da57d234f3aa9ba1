import { decodeRecording } from '#voice/audio/decode';
import { SAMPLE_RATE_HZ } from '#voice/audio/samples';
import { FRAME_SAMPLES } from '#voice/vad/frame';
import { percentile } from '../figure.ts';
import type { Clip } from '../transcribe/clips.ts';

export const samplesIn = (ms: number): number => (ms * SAMPLE_RATE_HZ) / 1000;

const LEAD = samplesIn(400);
/** Of the recording's own ending. Room noise goes on after it. */
const TAIL = samplesIn(300);
const WINDOW = samplesIn(10);
/** How far past Silero's last speech frame a soft ending may reach. */
const REACH = samplesIn(100);
const SPEECH_PROBABILITY = 0.5;
/** A window holds speech when it is within 35 dB of the loudest and 10 dB above the recording's own noise. */
const BELOW_LOUDEST = 10 ** (-35 / 20);
const ABOVE_NOISE = 10 ** (10 / 20);
/** As a microphone's gain control would leave it. */
const PEAK = 0.7;

export interface LiveClip {
  text: string;
  samples: Float32Array;
  /** The index after the last sample of speech. */
  speechEnd: number;
}

/** The index after the last window before `limit` that is loud enough to be speech. Silero lingers past it. */
export function lastSound(samples: Float32Array, limit: number): number {
  const levels = Array.from({ length: Math.floor(samples.length / WINDOW) }, (_, index) =>
    Math.hypot(...samples.subarray(index * WINDOW, (index + 1) * WINDOW)),
  );
  const threshold = Math.max(percentile(levels, 1) * BELOW_LOUDEST, percentile(levels, 0.05) * ABOVE_NOISE);
  return (levels.slice(0, limit / WINDOW).findLastIndex((level) => level > threshold) + 1) * WINDOW;
}

/** Finds each clip's speech once, for both sides. */
export async function prepareClips(clips: Clip[]): Promise<LiveClip[]> {
  // Loaded late, after the decoder's import has switched ONNX Runtime's telemetry off.
  const { loadVad, newVadState } = await import('#voice/vad/silero');
  const detect = await loadVad();
  const prepared: LiveClip[] = [];
  for (const { path, text = '' } of clips) {
    const recording = await decodeRecording(path);
    const gain = PEAK / recording.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    const levelled = recording.map((sample) => sample * gain);
    const isSpeech = (await detect(levelled, newVadState())).map((frame) => frame.probability >= SPEECH_PROBABILITY);
    if (!isSpeech.includes(true)) throw new Error(`${path} holds no speech.`);
    const start = isSpeech.indexOf(true) * FRAME_SAMPLES - LEAD;
    const end = lastSound(levelled, (isSpeech.lastIndexOf(true) + 1) * FRAME_SAMPLES + REACH);
    const samples = Float32Array.from({ length: end + TAIL - start }, (_, index) => levelled[start + index] ?? 0);
    prepared.push({ text, samples, speechEnd: end - start });
  }
  return prepared;
}
