import type { SpeechFrame } from '#protocol/audio-frames';
import { createResampler, type Resampler } from '#voice/audio/resample';
import { fromPcm } from '#voice/audio/samples';

/** The sample rate of the default voice. */
export const OUTPUT_HZ = 22_050;

/** Resamples speech to `OUTPUT_HZ`, since voices have different rates and a device or a file has only one. */
export function atOneRate(): (frame: SpeechFrame) => Float32Array {
  let current: { sampleRate: number; resampler: Resampler } | undefined;
  return ({ samples, sampleRate }) => {
    if (current?.sampleRate !== sampleRate) current = { sampleRate, resampler: createResampler(sampleRate, OUTPUT_HZ) };
    return current.resampler.push(fromPcm(samples));
  };
}
