import fc from 'fast-check';
import { expect, test } from 'vitest';
import { saysMoreThan, statementsIn } from './clauses.ts';

test.each([
  'I like salt and pepper',
  'I have a cat, a dog and a rabbit',
  'my sister and I live in Leeds',
  'Tom, Ann and Bob are cousins',
  'my address is 12 High Street, New York',
  'my birthday is March 3, 1990',
  'my favourite book is Harry Potter and the Goblet of Fire',
  'my dentist is Dr. Lee',
  'from now on, answer in French',
])('%j is one statement', (fact) => {
  expect(statementsIn(fact)).toHaveLength(1);
});

test.each([
  ['my locker code is 8812 and my door code is 4471', 'my locker code'],
  ['I live in Leeds and have diabetes', 'where I live'],
  ["I'm diabetic and pregnant", "I'm diabetic"],
  ["I'm Ann and I smoke", 'I smoke'],
  ['Tom drinks tea, Ann drinks coffee', 'what Tom drinks'],
  ["I don't drive and I don't swim", "I don't drive"],
  ['ich nehme Warfarin und meine Blutgruppe ist 0', 'meine Blutgruppe'],
])('%j says more than %j', (fact, words) => {
  expect(saysMoreThan(fact, words)).toBe(true);
});

test('joined statements say more than any one of them, and no more than all', () => {
  const statements = [
    'I take 5 mg warfarin',
    'my blood type is O negative',
    'I like salt and pepper',
    'Kate keeps bees',
  ];
  const joint = fc.constantFrom(' and ', ', and ', ', ', '; ', '. ', ' but ', ' and that ', ' - ');
  fc.assert(
    fc.property(fc.shuffledSubarray(statements, { minLength: 2 }), joint, (some, between) => {
      const fact = some.join(between);
      for (const one of some) expect(saysMoreThan(fact, one)).toBe(true);
      expect(saysMoreThan(fact, fact)).toBe(false);
    }),
    { seed: 1, numRuns: 100 },
  );
});
