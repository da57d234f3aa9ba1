import type { SpeechFrame } from '#protocol/audio-frames';
import { createResampler, type Resampler } from '#voice/audio/resample';

/** The default voice's own rate. */
export const OUTPUT_HZ = 22_050;

/** Brings speech to one rate, since voices differ and a device or a file has only one. */
export function atOneRate(): (frame: SpeechFrame) => Float32Array {
  let current: { sampleRate: number; resampler: Resampler } | undefined;
  return ({ samples, sampleRate }) => {
    if (current?.sampleRate !== sampleRate) current = { sampleRate, resampler: createResampler(sampleRate, OUTPUT_HZ) };
    return current.resampler.push(Float32Array.from(samples, (sample) => sample / 32_768));
  };
}
