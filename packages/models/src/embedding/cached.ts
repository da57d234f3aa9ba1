import { LRUCache } from 'lru-cache';
import type { Embedder } from '../embedder.ts';

/** An embedder that keeps its latest vectors in memory. */
export function withCache(embedder: Embedder, max: number): Embedder {
  const known = new LRUCache<string, Float32Array>({ max });
  return {
    ...embedder,
    async embed(texts, options) {
      const found = new Map(texts.map((text) => [text, known.get(text)]));
      const missing = [...found.keys()].filter((text) => !found.get(text));
      const made = missing.length > 0 ? await embedder.embed(missing, options) : [];
      for (const [index, text] of missing.entries()) {
        found.set(text, made[index]);
        known.set(text, made[index]);
      }
      return texts.map((text) => found.get(text) as Float32Array);
    },
  };
}
