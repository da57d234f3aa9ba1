import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { InferenceSession, Tensor } from 'onnxruntime-common';
import { ort } from '#models/onnx';
import { HOP_SAMPLES } from './mel.ts';
import type { ModelFacts } from './write-onnx.ts';

/** The encoder gives one position for each 20 ms. */
export const POSITION_SAMPLES = 2 * HOP_SAMPLES;

/** The decoder, listening to one window of audio. */
export interface Decoder {
  /**
   * Feeds `tokens` after the first `kept` tokens that were fed before. For each index in `rows`, gives the log-probability
   * of every token that could follow that one.
   */
  feed(input: { kept: number; tokens: number[]; rows: number[] }): Promise<Float32Array[]>;
}

export interface Network extends ModelFacts {
  /** Runs the encoder over the samples, padded with silence to as many positions as are given. */
  encode(samples: Float32Array, positions: Int32Array): Promise<Decoder>;
  release(): Promise<void>;
}

export async function loadNetwork(folder: string, threads: number): Promise<Network> {
  const options: InferenceSession.SessionOptions = {
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    // Every window has another length, so a plan of the last run's memory is of no use.
    enableMemPattern: false,
    extra: {
      session: {
        // Threads that went on spinning after a run would take the cores from the stage that follows.
        force_spinning_stop: '1',
        // Without VNNI, x64's quickest int8 product overflows. This picks an exact one on those processors only.
        x64quantprecision: '1',
        ...JSON.parse(process.env.X_SESSION ?? '{}'),
      },
    },
  };
  const facts: ModelFacts = JSON.parse(await readFile(join(folder, 'model.json'), 'utf8'));
  const encoder = await ort.InferenceSession.create(join(folder, 'encoder.onnx'), options);
  const decoder = await ort.InferenceSession.create(join(folder, 'decoder.onnx'), options);
  const { vocab_size: vocabulary, decoder_attention_heads: heads, d_model: width } = facts.config;
  const pastNames = decoder.outputNames.filter((name) => name !== 'log_probs');

  /** The first `length` tokens of a past, which is laid out as [1, head, token, width]. */
  function shortened(past: Tensor | undefined, length: number): Tensor {
    if (past?.dims[2] === length) return past;
    const data = new Float32Array(length * width);
    const share = data.length / heads;
    for (let head = 0; past && head < heads; head++) {
      const start = (head * past.size) / heads;
      data.set((past.data as Float32Array).subarray(start, start + share), head * share);
    }
    return new ort.Tensor(data, [1, heads, length, width / heads]);
  }

  return {
    ...facts,
    async encode(samples, positions) {
      const window = new Float32Array(positions.length * POSITION_SAMPLES);
      window.set(samples);
      const audio = await encoder.run({
        samples: new ort.Tensor(window, [1, 1, window.length]),
        positions: new ort.Tensor(positions),
      });
      let last: InferenceSession.ReturnType = {};
      return {
        async feed({ kept, tokens, rows }) {
          last = await decoder.run({
            ...audio,
            ...Object.fromEntries(pastNames.map((name) => [`past_${name}`, shortened(last[name], kept)])),
            tokens: new ort.Tensor('int32', tokens, [1, tokens.length]),
            positions: new ort.Tensor(Int32Array.from(tokens, (_, index) => kept + index)),
            rows: new ort.Tensor('int32', rows),
          });
          const logProbs = last.log_probs?.data as Float32Array;
          return rows.map((_, row) => logProbs.subarray(row * vocabulary, (row + 1) * vocabulary));
        },
      };
    },
    async release() {
      await Promise.all([encoder.release(), decoder.release()]);
    },
  };
}
