import { join } from 'node:path';
import type { InferenceSession } from 'onnxruntime-common';
import { ort } from '#models/onnx';
import { HOP_SAMPLES } from './mel.ts';
import { openSession } from './session.ts';
import { SILENCE_POSITIONS } from './silence.ts';

/** The encoder gives one position for each 20 ms. */
export const POSITION_SAMPLES = 2 * HOP_SAMPLES;

/** `silence` is what `sampleSilence` gave for each output in turn. A full window needs none. */
export async function loadEncoder(options: { folder: string; threads: number; width: number; silence: Float32Array }) {
  const { folder, threads, width, silence } = options;
  const session = await openSession(join(folder, 'encoder.onnx'), threads);
  return {
    /** The decoder's `audio_` inputs for the samples, padded with silence to `positions`. */
    run(samples: Float32Array, positions: number): Promise<InferenceSession.ReturnType> {
      const window = new Float32Array(positions * POSITION_SAMPLES);
      window.set(samples);
      const count = SILENCE_POSITIONS.filter((position) => position >= positions).length;
      const after = session.outputNames.map((name, index) => {
        const end = (index + 1) * SILENCE_POSITIONS.length * width;
        return [`silence_after_${name}`, new ort.Tensor(silence.subarray(end - count * width, end), [1, count, width])];
      });
      return session.run({
        ...Object.fromEntries(after),
        samples: new ort.Tensor(window, [1, 1, window.length]),
        positions: new ort.Tensor('int32', [...Array(positions).keys()]),
      });
    },
    release: () => session.release(),
  };
}
