import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import type { Embedder } from '#models/embedder';

const KEY_BYTES = 16;
const keyOf = (text: string): string => createHash('md5').update(text).digest('hex');

/** The embedder, with each distinct text's vector kept on disk. A vector depends on its text alone, so none differs. */
export async function cachedEmbedder(embedder: Embedder, cacheDir: string): Promise<Embedder> {
  const [probe] = (await embedder.embed(['A change to the encoder changes this vector.'])) as [Float32Array];
  const file = join(cacheDir, `memory-${keyOf(probe.join())}.vectors`);
  const rowBytes = KEY_BYTES + probe.byteLength;
  const stored = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
  if (stored.length % rowBytes) truncateSync(file, stored.length - (stored.length % rowBytes));
  const known = new Map<string, Float32Array>();
  for (let at = 0; at + rowBytes <= stored.length; at += rowBytes) {
    const vector = new Float32Array(stored.buffer, stored.byteOffset + at + KEY_BYTES, probe.length);
    known.set(stored.toString('hex', at, at + KEY_BYTES), vector);
  }
  return {
    ...embedder,
    async embed(texts, options) {
      const lacking = [...new Set(texts)].filter((text) => !known.has(keyOf(text)));
      const vectors = lacking.length > 0 ? await embedder.embed(lacking, options) : [];
      for (const [i, vector] of vectors.entries()) {
        const key = keyOf(lacking[i] as string);
        known.set(key, vector);
        appendFileSync(file, Buffer.concat([Buffer.from(key, 'hex'), new Uint8Array(vector.buffer)]));
      }
      return texts.map((text) => known.get(keyOf(text)) as Float32Array);
    },
  };
}
