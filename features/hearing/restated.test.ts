import fc from 'fast-check';
import { expect, test } from 'vitest';
import { corrected, restatedIn } from './restated.ts';

function after(heard, said) {
  const restated = restatedIn(said);
  return restated && corrected(heard, restated);
}

test.each([
  ['Add rice to the walk list.', 'No, I said wok.', 'Add rice to the wok list.'],
  ['Add rice to the walk list.', 'No, I said the wok list!', 'Add rice to the wok list.'],
  ['Add rice to the walk list.', 'I said add rice to the wok list', 'add rice to the wok list.'],
  ['Add rice to the walk list.', 'No. I said "wok", not "walk".', 'Add rice to the wok list.'],
  ['Add kale to the chocolate list', 'No, I said shopping, not chocolate', 'Add kale to the shopping list'],
  ['Add kale to the chocolate list', 'No, I said the shopping list', 'Add kale to the shopping list'],
  ['Add keen wah to the list', 'Sorry, I meant quinwa', 'Add quinwa to the list'],
  ['Remind me to call Shivon at 5', 'No, I said S-I-O-B-H-A-N.', 'Remind me to call Siobhan at 5'],
  ['Setz Reis auf die Bockliste', 'Nein, ich habe Wok gesagt.', 'Setz Reis auf die Wokliste'],
  ['Setz Eis auf die Einkaufsliste', 'Nein, ich sagte Reis', 'Setz Reis auf die Einkaufsliste'],
  ['Añade pera a la lista', 'No, he dicho cera.', 'Añade cera a la lista'],
  ['Ajoute du poison à la liste', "Non, j'ai dit poisson.", 'Ajoute du poisson à la liste'],
  ['Add milk to the list', 'No, I meant oranges', undefined],
  ['Add milk to the list', 'No, I said milk', undefined],
  ['Add milk to the shopping list', 'Oh, add silk to the shopping list', undefined],
  ['Add milk to the shopping list', 'I meant to add eggs to the shopping list too', undefined],
  ['Add milk to the shopping list', 'I said add eggs to the shopping list', undefined],
  ['Add milk to the shopping list', 'I said thank you', undefined],
  ['Add soap to the shopping list', 'No, I said stop', undefined],
  ['Add milk to the shopping list', 'No, I said tofu', undefined],
  ['Setz Eis auf die Liste', 'Nein, ich habe Reis', undefined],
])('after "%s", "%s"', (heard, said, request) => {
  expect(after(heard, said)).toBe(request);
});

test('only the misheard word changes', () => {
  const others = fc.array(fc.constantFrom('add', 'the', 'list', 'for', 'Monday', '12'), { maxLength: 4 });
  fc.assert(
    fc.property(others, fc.stringMatching(/^[bgk][aou][mn][bgk]$/), others, (before, stem, rest) => {
      const around = (word) => [...before, word, ...rest].join(' ');
      expect(after(around(`${stem}oz`), `No, I said ${stem}az`)).toBe(around(`${stem}az`));
    }),
    { seed: 19, numRuns: 50 },
  );
});
