import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { InferenceSession, Tensor } from 'onnxruntime-common';
import { ort } from '#models/onnx';
import { loadEncoder } from './encoder.ts';
import { openSession } from './session.ts';
import type { ModelFacts } from './write-onnx.ts';

/** The decoder, bound to one encoded window of audio. */
export interface Decoder {
  /**
   * Feeds `tokens` after the first `kept` tokens that were fed before. For each index in `rows`, gives the log-probability
   * of every token that could follow that one.
   */
  feed(input: { kept: number; tokens: number[]; rows: number[] }): Promise<Float32Array[]>;
}

export async function loadNetwork(folder: string, threads: number) {
  const facts: ModelFacts = JSON.parse(await readFile(join(folder, 'model.json'), 'utf8'));
  const { vocab_size: vocabulary, decoder_attention_heads: heads, d_model: width } = facts.config;
  const silence = await readFile(join(folder, 'silence.f32'));
  const encoder = await loadEncoder({
    folder,
    threads,
    width,
    silence: new Float32Array(silence.buffer, silence.byteOffset, silence.length / Float32Array.BYTES_PER_ELEMENT),
  });
  const decoder = await openSession(join(folder, 'decoder.onnx'), threads);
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
    /** Runs the encoder over the samples, padded with silence to `positions`. */
    async encode(samples: Float32Array, positions: number): Promise<Decoder> {
      const audio = await encoder.run(samples, positions);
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
