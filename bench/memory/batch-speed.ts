import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Tokenizer } from '@huggingface/tokenizers';
import { DEFAULT_EMBEDDING_MODEL, embeddingFiles } from '#models/embedding/model-files';
import { defaultModelsDir, modelPath } from '#models/files';
import { ort } from '#models/onnx';

const BATCH_SIZE = 32;
const MAX_TOKENS = 128;

/**
 * Texts a second for the bare model on every core, as sentence-transformers runs it: tokenised, sorted by length and
 * in padded batches. Nothing is pooled or stored.
 */
export async function batchSpeed(texts: string[]): Promise<number> {
  const files = embeddingFiles(DEFAULT_EMBEDDING_MODEL);
  const path = (file: keyof typeof files): string => modelPath(files[file], defaultModelsDir());
  const readJson = (file: keyof typeof files): object => JSON.parse(readFileSync(path(file), 'utf8'));
  const tokenizer = new Tokenizer(readJson('tokenizer'), readJson('tokenizerConfig'));
  const session = await ort.InferenceSession.create(path('graph'), { intraOpNumThreads: availableParallelism() });

  const startedAt = performance.now();
  const rows = texts.map((text) => tokenizer.encode(text).ids.slice(0, MAX_TOKENS)).sort((a, b) => b.length - a.length);
  while (rows.length > 0) {
    const batch = rows.splice(0, BATCH_SIZE);
    const width = batch[0]?.length ?? 0;
    const tensor = (cell: (id: number) => number) => {
      const cells = new BigInt64Array(batch.length * width);
      for (const [row, ids] of batch.entries())
        cells.set(
          ids.map((id) => BigInt(cell(id))),
          row * width,
        );
      return new ort.Tensor('int64', cells, [batch.length, width]);
    };
    await session.run({
      input_ids: tensor((id) => id),
      attention_mask: tensor(() => 1),
      token_type_ids: tensor(() => 0),
    });
  }
  const seconds = (performance.now() - startedAt) / 1000;
  await session.release();
  return texts.length / seconds;
}
