import type { Tensor } from 'onnxruntime-common';
import { SAMPLE_RATE_HZ } from '../audio/samples.ts';

// Whisper's decoder learned that a transcript ends when the rest of its 30 s is silent. On a short window it finds no
// such silence, and says the words again. So it is also shown a sample of that silence, encoded once for each model.

const FULL_WINDOW_POSITIONS = 1500;
const STRIDE_POSITIONS = 8;
/** The decoder attends most to the window's very end, so all of that is kept. */
const TAIL_POSITIONS = 50;

export const SILENCE_POSITIONS = [...Array(FULL_WINDOW_POSITIONS).keys()].filter(
  (position) => position % STRIDE_POSITIONS === 0 || position >= FULL_WINDOW_POSITIONS - TAIL_POSITIONS,
);

/** A full window that is silent but for a first short tone: Whisper scales its input by the loudest moment. */
export function silentWindow(): Float32Array {
  const toneSamples = SAMPLE_RATE_HZ / 2;
  return new Float32Array(30 * SAMPLE_RATE_HZ).map((_, index) =>
    index < toneSamples ? 0.2 * Math.sin(index / 8) * Math.sin((index * Math.PI) / toneSamples) : 0,
  );
}

/** From the encoder's [1, head, position, width] to [kept position, head, width]. */
export function sampleSilence({ data, dims: [, heads = 0, positions = 0, width = 0] }: Tensor): Float32Array {
  const sample = new Float32Array(SILENCE_POSITIONS.length * heads * width);
  SILENCE_POSITIONS.forEach((position, index) => {
    for (let head = 0; head < heads; head++) {
      const start = (head * positions + position) * width;
      sample.set((data as Float32Array).subarray(start, start + width), (index * heads + head) * width);
    }
  });
  return sample;
}
