import { z } from 'zod';
import type { MetadataValue } from './gguf.ts';

/** What can be converted. A file that does not fit is refused, since a wrong guess would give fluent nonsense. */
export const configSchema = z.object({
  model_type: z.enum(['llama', 'smollm3']),
  /** llama.cpp leaves out the rotation in every fourth layer of a SmolLM3, whatever the file says. */
  no_rope_layer_interval: z.literal(4).optional(),
  rope_scaling: z.null().optional(),
  rope_theta: z.number().default(10_000),
  rms_norm_eps: z.number(),
  max_position_embeddings: z.int(),
  hidden_size: z.int(),
  head_dim: z.int().nullish(),
  intermediate_size: z.int(),
  num_hidden_layers: z.int(),
  num_attention_heads: z.int(),
  num_key_value_heads: z.int(),
  vocab_size: z.int(),
  bos_token_id: z.int(),
  eos_token_id: z.int(),
});
export type LlamaConfig = z.infer<typeof configSchema>;

const LLAMA_3_SPLIT = String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`;

/** llama.cpp's names for the two ways of splitting text that SmolLM2 and SmolLM3 use. */
const splitterSchema = z.union([
  z.object({ type: z.literal('Digits') }).transform(() => 'smollm'),
  z.object({ pattern: z.object({ Regex: z.literal(LLAMA_3_SPLIT) }) }).transform(() => 'smaug-bpe'),
]);

export const tokenizerSchema = z.object({
  pre_tokenizer: z.object({
    pretokenizers: z.tuple([splitterSchema, z.object({ type: z.literal('ByteLevel') })]),
  }),
  added_tokens: z.array(z.object({ id: z.int(), content: z.string(), special: z.boolean() })),
  model: z.object({
    vocab: z.record(z.string(), z.int()),
    merges: z.array(z.union([z.string(), z.array(z.string()).transform((pair) => pair.join(' '))])),
  }),
});

export const templateSchema = z.object({ chat_template: z.string().optional() });

export const shardsSchema = z.object({ weight_map: z.record(z.string(), z.string().regex(/^[\w.-]+$/)) });

const TOKEN_TYPE = { normal: 1, control: 3, userDefined: 4, unused: 5 };
const FILE_TYPE_Q4_K_S = 14;

export function headSize(config: LlamaConfig): number {
  return config.head_dim ?? config.hidden_size / config.num_attention_heads;
}

export function llamaMetadata(source: {
  config: LlamaConfig;
  tokenizer: z.infer<typeof tokenizerSchema>;
  chatTemplate: string;
}): Record<string, MetadataValue> {
  const { config, tokenizer, chatTemplate } = source;
  const tokens = Array.from({ length: config.vocab_size }, (_, id) => `[PAD${id}]`);
  const types = new Int32Array(config.vocab_size).fill(TOKEN_TYPE.unused);
  for (const [content, id] of Object.entries(tokenizer.model.vocab)) {
    tokens[id] = content;
    types[id] = TOKEN_TYPE.normal;
  }
  for (const { id, content, special } of tokenizer.added_tokens) {
    tokens[id] = content;
    types[id] = special ? TOKEN_TYPE.control : TOKEN_TYPE.userDefined;
  }
  const family = config.model_type;
  return {
    'general.architecture': family,
    'general.file_type': FILE_TYPE_Q4_K_S,
    'general.quantization_version': 2,
    [`${family}.context_length`]: config.max_position_embeddings,
    [`${family}.embedding_length`]: config.hidden_size,
    [`${family}.feed_forward_length`]: config.intermediate_size,
    [`${family}.block_count`]: config.num_hidden_layers,
    [`${family}.attention.head_count`]: config.num_attention_heads,
    [`${family}.attention.head_count_kv`]: config.num_key_value_heads,
    [`${family}.attention.key_length`]: headSize(config),
    [`${family}.attention.value_length`]: headSize(config),
    [`${family}.attention.layer_norm_rms_epsilon`]: { float: config.rms_norm_eps },
    [`${family}.rope.dimension_count`]: headSize(config),
    [`${family}.rope.freq_base`]: { float: config.rope_theta },
    'tokenizer.ggml.model': 'gpt2',
    'tokenizer.ggml.pre': tokenizer.pre_tokenizer.pretokenizers[0],
    'tokenizer.ggml.tokens': tokens,
    'tokenizer.ggml.token_type': types,
    'tokenizer.ggml.merges': tokenizer.model.merges,
    'tokenizer.ggml.bos_token_id': config.bos_token_id,
    'tokenizer.ggml.eos_token_id': config.eos_token_id,
    'tokenizer.ggml.add_bos_token': false,
    'tokenizer.chat_template': chatTemplate,
  };
}
