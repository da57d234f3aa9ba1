import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { NETWORK, networkFolder } from '#models/embedding/model-files';
import { loadNetwork, shortened } from '#models/embedding/network';
import { defaultModelsDir } from '#models/files';
import { ort } from '#models/onnx';

const BATCH_SIZE = 32;

/**
 * Texts a second for the bare model on every core, as sentence-transformers runs it: tokenised, sorted by length and
 * in padded batches. Nothing is pooled or stored.
 */
export async function batchSpeed(texts: string[]): Promise<number> {
  const folder = networkFolder(defaultModelsDir());
  const { tokenize, lookUp } = await loadNetwork(folder);
  const threads = { intraOpNumThreads: availableParallelism() };
  const session = await ort.InferenceSession.create(join(folder, NETWORK.encoder), threads);

  const startedAt = performance.now();
  const rows = texts.map((text) => shortened(tokenize(text))).sort((a, b) => b.length - a.length);
  while (rows.length > 0) {
    const batch = rows.splice(0, BATCH_SIZE);
    const padded = batch.map((ids) => Array.from(batch[0] ?? [], (_, at) => ids[at] ?? 0));
    await session.run({ states: await lookUp(padded) });
  }
  const seconds = (performance.now() - startedAt) / 1000;
  await session.release();
  return texts.length / seconds;
}
