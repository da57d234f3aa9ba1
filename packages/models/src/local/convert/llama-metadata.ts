import { z } from 'zod';
import type { MetadataValue } from './gguf.ts';

/** What can be converted. A file that does not fit is refused, since a wrong guess would give fluent nonsense. */
export const configSchema = z.object({
  model_type: z.literal('llama'),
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

/** SmolLM's kind of tokenizer: single digits, then byte-level BPE. */
export const tokenizerSchema = z.object({
  pre_tokenizer: z.object({
    pretokenizers: z.tuple([z.object({ type: z.literal('Digits') }), z.object({ type: z.literal('ByteLevel') })]),
  }),
  added_tokens: z.array(z.object({ id: z.int(), content: z.string(), special: z.boolean() })),
  model: z.object({
    vocab: z.record(z.string(), z.int()),
    merges: z.array(z.union([z.string(), z.array(z.string()).transform((pair) => pair.join(' '))])),
  }),
});

export const templateSchema = z.object({ chat_template: z.string() });

const TOKEN_TYPE = { normal: 1, control: 3, userDefined: 4, unused: 5 };
const FILE_TYPE_Q8_0 = 7;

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
  return {
    'general.architecture': 'llama',
    'general.file_type': FILE_TYPE_Q8_0,
    'general.quantization_version': 2,
    'llama.context_length': config.max_position_embeddings,
    'llama.embedding_length': config.hidden_size,
    'llama.feed_forward_length': config.intermediate_size,
    'llama.block_count': config.num_hidden_layers,
    'llama.attention.head_count': config.num_attention_heads,
    'llama.attention.head_count_kv': config.num_key_value_heads,
    'llama.attention.key_length': headSize(config),
    'llama.attention.value_length': headSize(config),
    'llama.attention.layer_norm_rms_epsilon': { float: config.rms_norm_eps },
    'llama.rope.dimension_count': headSize(config),
    'llama.rope.freq_base': { float: config.rope_theta },
    'tokenizer.ggml.model': 'gpt2',
    'tokenizer.ggml.pre': 'smollm',
    'tokenizer.ggml.tokens': tokens,
    'tokenizer.ggml.token_type': types,
    'tokenizer.ggml.merges': tokenizer.model.merges,
    'tokenizer.ggml.bos_token_id': config.bos_token_id,
    'tokenizer.ggml.eos_token_id': config.eos_token_id,
    'tokenizer.ggml.add_bos_token': false,
    'tokenizer.chat_template': chatTemplate,
  };
}
