import { addScaled, unit } from '#models/embedding/vector';

/** The width of the indexed column. */
const DIMENSIONS = 384;

/** A vector as pgvector reads it. A wider one is folded onto itself, which keeps similarities about the same. */
export function storedVector(vector: Float32Array): string {
  const folded = new Float32Array(DIMENSIONS);
  for (let start = 0; start < vector.length; start += DIMENSIONS) {
    addScaled(folded, vector.subarray(start, start + DIMENSIONS), 1);
  }
  return `[${Array.from(unit(folded), (value) => Math.round(value * 1e5) / 1e5).join(',')}]`;
}
