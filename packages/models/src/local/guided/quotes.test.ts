import fc from 'fast-check';
import { expect, it } from 'vitest';
import { phrasesOf, quantitiesOf } from './quotes.ts';

it.each([
  ['set a timer for Seventeen minutes', [17], [1020]],
  ['a twenty-five minute timer', [25], [1500]],
  ['an hour and 1.5 minutes', [1, 1.5], [3690]],
  ['two more minutes', [2], [120]],
  ['a 10-minute timer', [10], [600]],
  ['-40 degrees, 1,200 miles', [-40, 1200], []],
  ['set a timer for someone', [], []],
  ['an hour and a half', [], []],
])('reads %j wholly or not at all', (request, numbers, seconds) => {
  expect(quantitiesOf(request)).toEqual({ numbers, seconds });
});

it('offers only phrases that the request holds', () => {
  const property = fc.property(fc.string({ maxLength: 80 }), (request) =>
    phrasesOf(request).every((phrase) => request.includes(phrase)),
  );
  fc.assert(property, { seed: 1 });
  expect(phrasesOf('Add olive oil.')).toContain('olive oil');
});
