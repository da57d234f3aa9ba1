import { durationMs } from '../audio/samples.ts';

/** Speech is judged 32 ms at a time. */
export const FRAME_SAMPLES = 512;
export const FRAME_MS = durationMs(FRAME_SAMPLES);
export const framesIn = (ms: number): number => Math.round(ms / FRAME_MS);

/** Speech begins at a frame with this probability, and goes on while frames have at least the next one. */
export const START_PROBABILITY = 0.5;
export const CONTINUE_PROBABILITY = 0.35;
/** From this probability a frame is surely speech. A sneeze, a baby and a mumbled word all stay under it. */
export const CLEAR_PROBABILITY = 0.9;

export interface JudgedFrame {
  samples: Float32Array;
  /** The probability that the frame holds speech. */
  probability: number;
}
