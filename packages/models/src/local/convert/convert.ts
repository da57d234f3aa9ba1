import { readFile, rm } from 'node:fs/promises';
import { isAbsolute } from 'node:path';
import type { z } from 'zod';
import { SaysoError } from '#protocol/index';
import { startWorker } from '#runtime/worker';
import { requireDiskSpace } from '../../disk-space.ts';
import { bytesToFetch, type FetchOptions, fetchModelFile, NotPublished } from '../../files.ts';
import type { GgufApi } from './gguf.worker.ts';
import {
  configSchema,
  headSize,
  llamaMetadata,
  shardsSchema,
  templateSchema,
  tokenizerSchema,
} from './llama-metadata.ts';

/** The GGUF's size, as a share of that of the publisher's 16-bit weights. */
const CONVERTED_SHARE = 0.33;

/** Writes the safetensors model in `repo` as a GGUF. A model of another kind is refused before its weights download. */
export async function convertToGguf(
  { repo, output }: { repo: string; output: string },
  options: FetchOptions,
): Promise<string> {
  const readText = async (path: string): Promise<string> =>
    readFile(await fetchModelFile({ repo, path }, options), 'utf8');
  async function readJson<T>(path: string, schema: z.ZodType<T>): Promise<T> {
    const parsed = schema.safeParse(JSON.parse(await readText(path)));
    if (parsed.success) return parsed.data;
    const field = parsed.error.issues[0]?.path[0]?.toString();
    throw new SaysoError('model', `${repo} cannot be converted (its ${field} is not supported): use a GGUF file.`);
  }
  const config = await readJson('config.json', configSchema);
  const tokenizer = await readJson('tokenizer.json', tokenizerSchema);
  const chatTemplate =
    (await readJson('tokenizer_config.json', templateSchema)).chat_template ?? (await readText('chat_template.jinja'));
  const paths = await readJson('model.safetensors.index.json', shardsSchema).then(
    (index) => [...new Set(Object.values(index.weight_map))],
    (error: unknown) => (error instanceof NotPublished ? ['model.safetensors'] : Promise.reject(error)),
  );

  const files = paths.map((path) => ({ repo, path }));
  const sizes = await Promise.all(files.map((file) => bytesToFetch(file, options)));
  const needed = sizes.reduce((sum, { whole, missing }) => sum + missing + whole * CONVERTED_SHARE, 0);
  await requireDiskSpace({ dir: options.modelsDir, bytes: needed, what: `Downloading and converting ${repo}` });
  const weights: string[] = [];
  for (const file of files) weights.push(await fetchModelFile(file, options));

  const conversion = { metadata: llamaMetadata({ config, tokenizer, chatTemplate }), headRows: headSize(config) };
  const writer = startWorker<GgufApi>('gguf');
  await writer
    .call(
      'writeGguf',
      { ...conversion, weights, output },
      {
        signal: options.signal,
        onEvent: (done) => options.onProgress?.({ done, total: 100, label: `Converting ${repo}`, unit: 'items' }),
      },
    )
    .finally(() => writer.close());
  if (!isAbsolute(repo)) await Promise.all(weights.map((path) => rm(path)));
  return output;
}
