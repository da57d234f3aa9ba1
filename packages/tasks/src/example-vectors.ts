import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Embedder } from '#models/embedder';
import { dot } from '#models/embedding/vector';
import { digestOf } from './digest.ts';

const SUFFIX = '.vectors';
/** Another catalog may share the folder, so a file that this one does not use is kept for a while. */
const KEEP_UNUSED_MS = 30 * 24 * 3600 * 1000;

/** The cache only saves time, so a folder that cannot be read or written is no error. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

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
}): Promise<Float32Array[][]> {
  const { groups, embedder } = options;
  const used = new Set<string>();
  const all: Float32Array[][] = [];
  const changed = new Set<string>();
  for (const [index, texts] of groups.entries()) {
    const cacheDir = typeof options.cacheDir === 'function' ? options.cacheDir(index) : options.cacheDir;
    const name = digestOf([embedder.model, texts]) + SUFFIX;
    used.add(name);
    const cached = cacheDir ? attempt(() => read(join(cacheDir, name), texts.length)) : undefined;
    const vectors = cached ?? (await embedder.embed(texts));
    if (cacheDir && !cached) {
      attempt(() => write(cacheDir, name, vectors));
      changed.add(cacheDir);
    }
    all.push(vectors);
  }
  for (const dir of changed) attempt(() => prune(dir, used));
  return all;
}
