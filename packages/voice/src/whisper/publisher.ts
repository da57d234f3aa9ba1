import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { type FetchOptions, fetchModelFile } from '#models/files';
import { openWeights } from '#models/safetensors';
import { SaysoError } from '#protocol/errors';
import { publisherFile } from './model-files.ts';

const size = z.int().positive();
const configSchema = z.object({
  model_type: z.literal('whisper'),
  d_model: size,
  num_mel_bins: size,
  vocab_size: size,
  encoder_layers: size,
  encoder_attention_heads: size,
  decoder_layers: size,
  decoder_attention_heads: size,
  max_source_positions: size,
  max_target_positions: size,
  suppress_tokens: z.array(z.int()).nullish(),
});
export type WhisperConfig = z.infer<typeof configSchema>;

const tokenizerSchema = z.object({
  model: z.object({ vocab: z.record(z.string(), z.int()) }),
  added_tokens: z.array(z.object({ id: z.int(), content: z.string() })),
});

/** A Whisper model as its publisher ships it. */
export async function fetchPublished(model: string, options: FetchOptions) {
  const configPath = await fetchModelFile(publisherFile(model, 'config.json'), options);
  const config = await readJson(configPath, configSchema);
  const tokenizerPath = await fetchModelFile(publisherFile(model, 'tokenizer.json'), options);
  const tokenizer = await readJson(tokenizerPath, tokenizerSchema);
  /** By token: its bytes as a Latin-1 string, or the name of a special token, such as `<|en|>`. */
  const pieces: string[] = [];
  for (const [spelling, id] of Object.entries(tokenizer.model.vocab)) pieces[id] = bytesOf(spelling);
  for (const { id, content } of tokenizer.added_tokens) pieces[id] = content;
  const path = await fetchModelFile(publisherFile(model, 'model.safetensors'), options);
  const weights = openWeights(path, (why) => new SaysoError('model', `${path} is not a Whisper model: ${why}.`));
  return { config, pieces, tokenizerPath, weights };
}

export type Published = Awaited<ReturnType<typeof fetchPublished>>;

async function readJson<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  try {
    return schema.parse(JSON.parse(await readFile(path, 'utf8')));
  } catch (cause) {
    throw new SaysoError('model', `${path} does not describe a Whisper model in the Transformers layout.`, { cause });
  }
}

/** Byte-level BPE spells the bytes that do not print as the characters from U+0100 on, in order. */
const UNPRINTABLE = [...Array(256).keys()].filter((byte) => byte <= 32 || (byte >= 127 && byte <= 160) || byte === 173);

function bytesOf(spelling: string): string {
  return spelling.replace(/[\u0100-\u0143]/g, (char) =>
    String.fromCharCode(UNPRINTABLE[char.charCodeAt(0) - 256] ?? 0),
  );
}
