import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dot, unit } from '#models/embedding/vector';
import { nearest } from './nearest.ts';
import { pack, signsOf, similarities } from './passage-vectors.ts';

const vectors = fc
  .nat()
  .map((seed) => unit(Float32Array.from({ length: 384 }, (_, i) => Math.sin(seed + i * i * (seed % 97)))));
const packed = (position, passages) => pack({ position, at: new Date(position * 60_000), source: 'user' }, passages);

test('the nearest nodes are those of the period whose best passage differs in the fewest signs', async () => {
  const nodes = fc.array(fc.array(vectors, { minLength: 1, maxLength: 3 }), { maxLength: 30, size: 'max' });
  await fc.assert(
    fc.asyncProperty(nodes, vectors, fc.nat(10), async (nodes, query, fromMinute) => {
      const distance = (vector) => vector.filter((value, i) => value > 0 !== query[i] > 0).length;
      const expected = nodes
        .map((passages, i) => ({ position: i + 1, distance: Math.min(...passages.map(distance)) }))
        .filter(({ position }) => position >= fromMinute)
        .sort((a, b) => a.distance - b.distance || b.position - a.position);
      const blocks = nodes.map(
        (passages, i) =>
          new Int32Array(Uint8Array.from(Buffer.from(packed(i + 1, passages).sketches, 'base64')).buffer),
      );
      expect(await nearest(blocks, { signs: signsOf(query), most: 5, fromMinute })).toEqual(
        expected.slice(0, 5).map(({ position }) => position),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a stored vector keeps its similarities', () => {
  fc.assert(
    fc.property(vectors, vectors, (a, b) => {
      expect(Math.abs(similarities(a, packed(1, [a, b]).vectors)[1] - dot(a, b))).toBeLessThan(0.04);
    }),
    { seed: 1 },
  );
});
