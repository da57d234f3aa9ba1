import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumsOf } from './sums.ts';

test.each([
  ['a.csv', 'Item,Cost,Zip\nRent,950.10,02134\nGas,41.20,02135', { Cost: 991.3 }],
  ['a.xlsx', 'Item | Cost\nRent | €1,250.00\nGas | €40.00', { Cost: 1290 }],
  ['a.csv', 'Item,Cost\nRent,950\nGas,50\nTotal,1000', undefined],
  ['a.csv', 'Item;Cost\nRent;950,10\nGas;41,20', undefined],
  ['a.csv', 'Item,Cost\n"Rent, May",950\nGas,41', undefined],
  ['a.txt', 'Item,Cost\nRent,950\nGas,41', undefined],
])('%s with %j has the sums %j', (path, text, sums) => expect(sumsOf({ path, text })).toEqual(sums));

test('a sum is exact to the cent', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(1e6), { minLength: 2 }), (cents) => {
      const total = cents.reduce((sum, one) => sum + one, 0);
      fc.pre(!cents.includes(total / 2));
      const text = ['Item,Cost', ...cents.map((one) => `x,${(one / 100).toFixed(2)}`)].join('\n');
      expect(sumsOf({ path: 'a.csv', text })).toEqual({ Cost: total / 100 });
    }),
    { seed: 18 },
  );
});
