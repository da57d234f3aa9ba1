import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { InferenceSession } from 'onnxruntime-common';
import { ort } from '#models/onnx';
import { loadEncoder } from './encoder.ts';
import { openSession } from './session.ts';
import type { ModelFacts } from './write-onnx.ts';

/** A token that the decoder has been fed. */
export interface Step {
  token: number;
  before?: Step;
  /** How many tokens come before it. */
  position: number;
  /** Its place in the decoder's past, which holds every branch. */
  slot: number;
  /** The log-probability of every token that could follow it. */
  next: Float32Array;
}

export interface Branch {
  after?: Step;
  tokens: readonly number[];
  /** The indices of the tokens whose `next` is needed, if not all. It is half of the work. */
  predicting?: number[];
}

/** The decoder, bound to one encoded window of audio. */
export interface Decoder {
  /** Feeds all the branches in one pass, which costs far less than a pass for each. */
  feed(branches: Branch[]): Promise<Step[][]>;
}

const UNSEEN = -1e9;
const NO_PREDICTION = new Float32Array();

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

  const noPast = new ort.Tensor(new Float32Array(), [1, heads, 0, width / heads]);

  return {
    ...facts,
    /** Runs the encoder over the samples, padded with silence to `positions`. */
    async encode(samples: Float32Array, positions: number): Promise<Decoder> {
      const audio = await encoder.run(samples, positions);
      let last: InferenceSession.ReturnType = {};
      let held = 0;
      return {
        async feed(branches) {
          const wanted: Step[] = [];
          const grown = branches.map(({ after, tokens, predicting }) => {
            let before = after;
            return tokens.map((token, index) => {
              before = { token, before, position: (before?.position ?? -1) + 1, slot: held++, next: NO_PREDICTION };
              if (predicting?.includes(index) ?? true) wanted.push(before);
              return before;
            });
          });
          const steps = grown.flat();
          const mask = new Float32Array(steps.length * held).fill(UNSEEN);
          steps.forEach((step, index) => {
            for (let seen: Step | undefined = step; seen; seen = seen.before) mask[index * held + seen.slot] = 0;
          });
          last = await decoder.run({
            ...audio,
            ...Object.fromEntries(pastNames.map((name) => [`past_${name}`, last[name] ?? noPast])),
            tokens: new ort.Tensor(
              Int32Array.from(steps, ({ token }) => token),
              [1, steps.length],
            ),
            positions: new ort.Tensor(Int32Array.from(steps, ({ position }) => position)),
            mask: new ort.Tensor(mask, [1, 1, steps.length, held]),
            rows: new ort.Tensor(Int32Array.from(wanted, ({ slot }) => slot - held + steps.length)),
          });
          const logProbs = last.log_probs?.data as Float32Array;
          wanted.forEach((step, row) => {
            step.next = logProbs.subarray(row * vocabulary, (row + 1) * vocabulary);
          });
          return grown;
        },
      };
    },
    async release() {
      await Promise.all([encoder.release(), decoder.release()]);
    },
  };
}
