import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { SaysoError } from '#protocol/index';
import type { WorkerCall } from '#runtime/worker';
import { openWeights } from '../../safetensors.ts';
import { encodeGguf, type MetadataValue, type StoredTensor } from './gguf.ts';

const GGUF_NAMES: Record<string, string> = {
  embed_tokens: 'token_embd',
  norm: 'output_norm',
  lm_head: 'output',
  input_layernorm: 'attn_norm',
  post_attention_layernorm: 'ffn_norm',
  q_proj: 'attn_q',
  k_proj: 'attn_k',
  v_proj: 'attn_v',
  o_proj: 'attn_output',
  gate_proj: 'ffn_gate',
  up_proj: 'ffn_up',
  down_proj: 'ffn_down',
};

/** Transformers rotates each row of a head with the row half a head away; llama.cpp rotates neighbours. */
function pairRotaryRows(values: Float32Array, rows: number, headRows: number): Float32Array {
  const width = values.length / rows;
  const paired = new Float32Array(values.length);
  for (let row = 0; row < rows; row++) {
    const within = row % headRows;
    const source = row - within + (within >> 1) + (within % 2) * (headRows / 2);
    paired.set(values.subarray(source * width, (source + 1) * width), row * width);
  }
  return paired;
}

function toGgufTensor({ name, shape, read }: StoredTensor, headRows: number): StoredTensor {
  const [, layer, part = ''] = name.match(/^(?:layers\.(\d+)\.)?(?:.*\.)?(\w+)\.weight$/) ?? [];
  if (!GGUF_NAMES[part]) throw new SaysoError('model', `The tensor ${name} cannot be converted: use a GGUF file.`);
  const rotary = part === 'q_proj' || part === 'k_proj';
  return {
    name: `${layer ? `blk.${layer}.` : ''}${GGUF_NAMES[part]}.weight`,
    shape,
    read: rotary ? () => pairRotaryRows(read(), shape[0] ?? 0, headRows) : read,
  };
}

export interface Conversion {
  metadata: Record<string, MetadataValue>;
  headRows: number;
  /** The paths of the safetensors files and of the GGUF to write. */
  weights: string[];
  output: string;
}

/** It emits the percentage that is done. */
export async function writeGguf(
  { metadata, headRows, weights, output }: Conversion,
  { signal, emit }: WorkerCall<number>,
): Promise<void> {
  const files = weights.map((path) =>
    openWeights(path, (why) => new SaysoError('model', `${path} cannot be converted (${why}): use a GGUF file.`)),
  );
  try {
    const stored = files.flatMap(({ names, shape, read }) =>
      names.map((name) => ({ name, shape: shape(name), read: () => read(name) })),
    );
    const total = stored.reduce((sum, { shape }) => sum + shape.reduce((product, size) => product * size, 1), 0);
    let done = 0;
    const counted = stored.map((tensor) => ({
      ...tensor,
      read() {
        const values = tensor.read();
        done += values.length;
        emit(Math.floor((100 * done) / total));
        return values;
      },
    }));
    const tensors = counted.map((tensor) => toGgufTensor(tensor, headRows));
    await pipeline(encodeGguf(metadata, tensors), createWriteStream(output, { flush: true }), { signal });
  } finally {
    for (const file of files) file.close();
  }
}
