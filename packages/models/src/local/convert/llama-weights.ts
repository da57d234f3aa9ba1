import { createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { SaysoError } from '#protocol/errors';
import { encodeGguf, type MetadataValue } from './gguf.ts';
import { listTensors, type StoredTensor } from './safetensors.ts';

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
  const [, layer, part = ''] = name.match(/^(?:model\.layers\.(\d+)\.)?(?:.*\.)?(\w+)\.weight$/) ?? [];
  if (!GGUF_NAMES[part]) throw new SaysoError('model', `The tensor ${name} cannot be converted: use a GGUF file.`);
  const rotary = part === 'q_proj' || part === 'k_proj';
  return {
    name: `${layer ? `blk.${layer}.` : ''}${GGUF_NAMES[part]}.weight`,
    shape,
    read: rotary ? async () => pairRotaryRows(await read(), shape[0] ?? 0, headRows) : read,
  };
}

export interface Conversion {
  metadata: Record<string, MetadataValue>;
  headRows: number;
  /** The paths of the safetensors file and of the GGUF to write. */
  weights: string;
  output: string;
}

export async function writeGguf({ metadata, headRows, weights, output }: Conversion): Promise<void> {
  const file = await open(weights);
  try {
    const tensors = (await listTensors(file)).map((tensor) => toGgufTensor(tensor, headRows));
    await pipeline(encodeGguf(metadata, tensors), createWriteStream(output, { flush: true }));
  } finally {
    await file.close();
  }
}
