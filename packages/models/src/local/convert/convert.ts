import { readFile } from 'node:fs/promises';
import type { z } from 'zod';
import { SaysoError } from '#protocol/errors';
import { startWorker } from '#runtime/worker';
import { type FetchOptions, fetchModelFile } from '../../files.ts';
import type { GgufApi } from './gguf.worker.ts';
import { configSchema, headSize, llamaMetadata, templateSchema, tokenizerSchema } from './llama-metadata.ts';

/** Writes the safetensors model in `repo` as a GGUF. A model of another kind is refused before its weights download. */
export async function convertToGguf(
  { repo, output }: { repo: string; output: string },
  options: FetchOptions,
): Promise<string> {
  async function readJson<T>(path: string, schema: z.ZodType<T>): Promise<T> {
    const parsed = schema.safeParse(JSON.parse(await readFile(await fetchModelFile({ repo, path }, options), 'utf8')));
    if (parsed.success) return parsed.data;
    const field = parsed.error.issues[0]?.path[0]?.toString();
    throw new SaysoError('model', `${repo} cannot be converted (its ${field} is not supported): use a GGUF file.`);
  }
  const config = await readJson('config.json', configSchema);
  const tokenizer = await readJson('tokenizer.json', tokenizerSchema);
  const { chat_template: chatTemplate } = await readJson('tokenizer_config.json', templateSchema);
  const weights = await fetchModelFile({ repo, path: 'model.safetensors' }, options);

  const metadata = llamaMetadata({ config, tokenizer, chatTemplate });
  const writer = startWorker<GgufApi>('gguf');
  await writer
    .call('writeGguf', { metadata, headRows: headSize(config), weights, output }, { signal: options.signal })
    .finally(() => writer.close());
  return output;
}
