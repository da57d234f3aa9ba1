import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withGone } from './use-lingering.ts';

const rows = (ids) => ids.map((id) => ({ id: String(id) }));

test('when rows go and others are added at the end, no row changes its place', () => {
  const cases = fc.uniqueArray(fc.nat(50)).chain((ids) => fc.tuple(fc.constant(ids), fc.subarray(ids), fc.nat(3)));
  fc.assert(
    fc.property(cases, ([before, staying, count]) => {
      const added = Array.from({ length: count }, (_, index) => 100 + index);
      expect(withGone(rows(before), rows([...staying, ...added]))).toEqual(rows([...before, ...added]));
    }),
    { seed: 1 },
  );
});
