import { dot } from '#models/embedding/vector';
import { SAMPLE_RATE_HZ } from '../audio/samples.ts';
import type { JudgedFrame } from '../vad/frame.ts';

export interface Frame extends JudgedFrame {
  levelDb: number;
  /** In octaves above 1 Hz. Only voiced speech has one. */
  pitch?: number;
}

const SILENT_POWER = 1e-10;
/** Pitch is sought at a quarter of the sample rate. */
const PITCH_STRIDE = 4;
const PITCH_RATE_HZ = SAMPLE_RATE_HZ / PITCH_STRIDE;
const PITCH_RANGE_HZ = { low: 65, high: 400 };
const VOICED_CORRELATION = 0.7;
/** Twice the period correlates as well as the period, so a longer one has to be clearly better. */
const LONGER_PERIOD_MARGIN = 0.002;

export function levelDb(samples: Float32Array): number {
  return 10 * Math.log10(dot(samples, samples) / samples.length + SILENT_POWER);
}

export function pitchOf(samples: Float32Array): number | undefined {
  const coarse = new Float32Array(samples.length / PITCH_STRIDE).map((_, index) =>
    samples.subarray(index * PITCH_STRIDE, (index + 1) * PITCH_STRIDE).reduce((sum, sample) => sum + sample),
  );
  let best = { period: 0, score: VOICED_CORRELATION };
  for (let period = PITCH_RATE_HZ / PITCH_RANGE_HZ.high; period < PITCH_RATE_HZ / PITCH_RANGE_HZ.low; period++) {
    let [shared, energy] = [0, SILENT_POWER];
    for (let index = period; index < coarse.length; index++) {
      const [now, before] = [coarse[index] as number, coarse[index - period] as number];
      shared += 2 * now * before;
      energy += now * now + before * before;
    }
    const score = shared / energy - period * LONGER_PERIOD_MARGIN;
    if (score > best.score) best = { period, score };
  }
  return best.period > 0 ? Math.log2(PITCH_RATE_HZ / best.period) : undefined;
}

export function median(values: readonly number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
