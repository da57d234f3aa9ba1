import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { NETWORK, networkFolder } from '#models/embedding/model-files';
import { shortened } from '#models/embedding/network';
import { openPieces } from '#models/embedding/pieces';
import { defaultModelsDir } from '#models/files';
import { ort } from '#models/onnx';

const BATCH_SIZE = 32;

/**
 * Texts a second for the bare model on every core, as sentence-transformers runs it: tokenised, sorted by length and
 * in padded batches. Nothing is pooled or stored.
 */
export async function batchSpeed(texts: string[]): Promise<number> {
  const path = (file: string): string => join(networkFolder(defaultModelsDir()), file);
  const tokenize = openPieces(readFileSync(path(NETWORK.pieces)));
  const session = await ort.InferenceSession.create(path(NETWORK.graph), { intraOpNumThreads: availableParallelism() });

  const startedAt = performance.now();
  const rows = texts.map((text) => shortened(tokenize(text))).sort((a, b) => b.length - a.length);
  while (rows.length > 0) {
    const batch = rows.splice(0, BATCH_SIZE);
    const width = batch[0]?.length ?? 0;
    const cells = new Int32Array(batch.length * width);
    for (const [row, ids] of batch.entries()) cells.set(ids, row * width);
    const positions = new ort.Tensor(new Int32Array(width).map((_, index) => index));
    await session.run(
      { tokens: new ort.Tensor(cells, [batch.length, width]), positions },
      session.outputNames.slice(-1),
    );
  }
  const seconds = (performance.now() - startedAt) / 1000;
  await session.release();
  return texts.length / seconds;
}
