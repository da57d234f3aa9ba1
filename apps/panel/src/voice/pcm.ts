import { MICROPHONE_HZ } from '#protocol/audio-frames';
import { createResampler } from '#voice/audio/resample';

/** 32 ms, which is one frame of the host's speech detector. */
export const MESSAGE_SAMPLES = 512;
const FULL_SCALE = 32_768;
const QUIETEST_DB = -60;

/** Takes audio at the context's own rate, which Safari and Firefox tie to the hardware, and makes the host's messages. */
export function createFramer(fromHz: number, send: (message: Int16Array) => void): (samples: Float32Array) => void {
  const resampler = createResampler(fromHz, MICROPHONE_HZ);
  let message = new Int16Array(MESSAGE_SAMPLES);
  let filled = 0;
  return (samples) => {
    for (const sample of resampler.push(samples)) {
      message[filled++] = Math.max(-FULL_SCALE, Math.min(FULL_SCALE - 1, Math.round(sample * FULL_SCALE)));
      if (filled < MESSAGE_SAMPLES) continue;
      send(message);
      [message, filled] = [new Int16Array(MESSAGE_SAMPLES), 0];
    }
  };
}

/** Loudness from 0 to 1, on a scale of decibels. */
export function levelOf(samples: Int16Array): number {
  const power = samples.reduce((sum, sample) => sum + (sample / FULL_SCALE) ** 2, 0) / samples.length;
  return Math.max(0, 1 - (10 * Math.log10(power)) / QUIETEST_DB);
}
