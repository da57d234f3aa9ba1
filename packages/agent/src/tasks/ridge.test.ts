import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ridgeWeights } from './ridge.ts';

test('the weights solve the regularised system, repeated points included', () => {
  const kernel = (a, b) => Math.exp(-((a - b) ** 2) / 20);
  const point = fc.integer({ min: 0, max: 20 });
  fc.assert(
    fc.property(point, fc.array(point, { maxLength: 64, size: 'max' }), (query, points) => {
      const weights = ridgeWeights({ query, points, kernel, ridge: 0.1 });
      for (const [i, a] of points.entries()) {
        const rebuilt = points.reduce((sum, b, j) => sum + kernel(a, b) * weights[j], 0.1 * weights[i]);
        expect(rebuilt).toBeCloseTo(kernel(query, a), 3);
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});
