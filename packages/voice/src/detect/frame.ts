import { SAMPLE_RATE_HZ } from '../audio/samples.ts';

/** Speech is judged 32 ms at a time. */
export const FRAME_SAMPLES = 512;
export const FRAME_MS = (FRAME_SAMPLES * 1000) / SAMPLE_RATE_HZ;

export interface JudgedFrame {
  samples: Float32Array;
  /** That the frame holds speech. */
  probability: number;
}
