import fc from 'fast-check';
import { expect, test } from 'vitest';
import { likelyTokens } from './likely-tokens.ts';

test('the likely tokens are those that sorting all of them would give', () => {
  const rows = fc.uniqueArray(fc.integer({ min: 0, max: 20_000 }), { minLength: 2, maxLength: 900, size: 'max' });
  const property = fc.property(rows, (depths) => {
    const next = Float32Array.from(depths, (depth) => -depth / 1024);
    const sorted = [...next.keys()].sort((a, b) => next[b] - next[a]);
    const wanted = sorted.filter((token) => next[token] >= next[sorted[0]] - 11).slice(0, 201);
    expect(likelyTokens({ next }, { end: next.length, suppressed: [] }, false)).toEqual(wanted);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
