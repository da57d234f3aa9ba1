import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Embedder } from '#models/embedder';
import { dot } from '#models/embedding/vector';
import { type Progress, tryOr } from '#protocol/index';
import { digestOf } from './digest.ts';

const SUFFIX = '.vectors';
/** About half a second's work. */
const BATCH_TEXTS = 256;
/** Another catalog may share the folder, so a file that this one does not use is kept for a while. */
const KEEP_UNUSED_MS = 30 * 24 * 3600 * 1000;

// The cache only saves time, so a folder that cannot be read or written is no error.

function read(path: string, count: number): Float32Array[] | undefined {
  const all = new Float32Array(new Uint8Array(readFileSync(path)).buffer);
  const width = all.length / count;
  const vectors = Array.from({ length: count }, (_, i) => all.subarray(i * width, (i + 1) * width));
  // A file that was cut short or damaged does not divide into unit vectors.
  return vectors.every((vector) => Math.abs(dot(vector, vector) - 1) < 1e-4) ? vectors : undefined;
}

function write(dir: string, name: string, vectors: Float32Array[]): void {
  const partial = join(dir, `${randomUUID()}${SUFFIX}`);
  mkdirSync(dir, { recursive: true });
  writeFileSync(partial, Buffer.concat(vectors.map((v) => new Uint8Array(v.buffer, v.byteOffset, v.byteLength))));
  renameSync(partial, join(dir, name));
}

function prune(dir: string, used: Set<string>): void {
  for (const name of readdirSync(dir).filter((entry) => entry.endsWith(SUFFIX) && !used.has(entry))) {
    if (Date.now() - statSync(join(dir, name)).mtimeMs > KEEP_UNUSED_MS) rmSync(join(dir, name));
  }
}

/** The vectors of each group of texts. A group is one file in `cacheDir`, named by its texts and the model. */
export async function exampleVectors(options: {
  groups: string[][];
  embedder: Embedder;
  cacheDir?: string | ((index: number) => string);
  /** Called only when there are enough new texts to keep someone waiting. */
  onProgress?: (progress: Progress) => void;
}): Promise<Float32Array[][]> {
  const { groups, embedder, onProgress } = options;
  const files = groups.map((texts, index) => {
    const dir = typeof options.cacheDir === 'function' ? options.cacheDir(index) : options.cacheDir;
    const name = digestOf([embedder.model, texts]) + SUFFIX;
    return { texts, dir, name, vectors: dir ? tryOr(() => read(join(dir, name), texts.length)) : undefined };
  });
  const missing = files.filter(({ vectors }) => !vectors);
  const total = missing.reduce((sum, { texts }) => sum + texts.length, 0);
  const isSlow = total > BATCH_TEXTS;
  let [batch, done]: [typeof files, number] = [[], 0];
  for (const file of missing) {
    batch.push(file);
    const texts = batch.flatMap(({ texts }) => texts);
    if (texts.length < BATCH_TEXTS && file !== missing.at(-1)) continue;
    const made = await embedder.embed(texts, { parallel: isSlow });
    for (const each of batch) {
      const { dir, name } = each;
      const vectors = made.splice(0, each.texts.length);
      each.vectors = vectors;
      if (dir) tryOr(() => write(dir, name, vectors));
    }
    [batch, done] = [[], done + texts.length];
    if (isSlow) onProgress?.({ label: "Learning the tasks' examples", done, total, unit: 'items' });
  }
  const used = new Set(files.map(({ name }) => name));
  for (const dir of new Set(missing.flatMap(({ dir }) => dir ?? []))) tryOr(() => prune(dir, used));
  return files.map(({ vectors = [] }) => vectors);
}
