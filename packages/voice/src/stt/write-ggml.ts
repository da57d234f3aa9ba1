import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FFT_BINS, melFilters } from '../whisper/mel.ts';
import type { Published } from '../whisper/publisher.ts';

const MAGIC = 0x67676d6c;

/** From the names in Transformers to OpenAI's own, which whisper.cpp uses. */
const RENAMES: [string, string][] = [
  ['.layers.', '.blocks.'],
  ['self_attn_layer_norm', 'attn_ln'],
  ['encoder_attn_layer_norm', 'cross_attn_ln'],
  ['final_layer_norm', 'mlp_ln'],
  ['self_attn', 'attn'],
  ['encoder_attn', 'cross_attn'],
  ['q_proj', 'query'],
  ['k_proj', 'key'],
  ['v_proj', 'value'],
  ['out_proj', 'out'],
  ['fc1', 'mlp.0'],
  ['fc2', 'mlp.2'],
  ['encoder.layer_norm', 'encoder.ln_post'],
  ['decoder.layer_norm', 'decoder.ln'],
  ['embed_positions.weight', 'positional_embedding'],
  ['embed_tokens', 'token_embedding'],
];

/** Writes `model.bin`, the 16-bit ggml file that whisper.cpp loads. */
export function writeGgml({ config, pieces, weights }: Published, folder: string): void {
  const fd = openSync(join(folder, 'model.bin'), 'w');
  const write = (data: NodeJS.ArrayBufferView): void => writeFileSync(fd, data);
  const integers = (...values: number[]): void => write(Int32Array.from(values));

  integers(MAGIC, config.vocab_size);
  integers(config.max_source_positions, config.d_model, config.encoder_attention_heads, config.encoder_layers);
  integers(config.max_target_positions, config.d_model, config.decoder_attention_heads, config.decoder_layers);
  integers(config.num_mel_bins, 1, config.num_mel_bins, FFT_BINS);
  write(melFilters(config.num_mel_bins));

  const words = pieces.slice(0, pieces.indexOf('<|endoftext|>'));
  integers(words.length);
  for (const word of words) {
    integers(word.length);
    write(Buffer.from(word, 'latin1'));
  }

  for (const name of weights.names.filter((name) => name !== 'proj_out.weight')) {
    const renamed = RENAMES.reduce((result, [from, to]) => result.replace(from, to), name);
    const shape = /conv\d\.bias/.test(name) ? [...weights.shape(name), 1] : weights.shape(name);
    const half = shape.length > 1 && renamed.endsWith('.weight');
    integers(shape.length, renamed.length, Number(half), ...shape.toReversed());
    write(Buffer.from(renamed));
    for (const part of weights.parts(name)) write(half ? toHalves(part) : part);
  }
  fsyncSync(fd);
  closeSync(fd);
}

/** IEEE half precision, rounded to nearest. Weights are far below its largest value. */
function toHalves(values: Float32Array): Uint16Array {
  const bits = new Uint32Array(values.buffer);
  const halves = new Uint16Array(values.length);
  for (let index = 0; index < values.length; index++) {
    const word = bits[index] as number;
    const size = Math.abs(values[index] as number);
    const magnitude = size < 2 ** -14 ? Math.round(size * 2 ** 24) : ((word & 0x7fffffff) - (112 << 23) + 0x1000) >> 13;
    halves[index] = ((word >>> 16) & 0x8000) | magnitude;
  }
  return halves;
}
