import fc from 'fast-check';
import { expect, test } from 'vitest';
import { supersededBy } from './supersedes.ts';

const replaces = (old, text) => supersededBy(text)?.(old) ?? false;

const CORRECTIONS = [
  ["I'm Ann", 'my name is Anna'],
  ['my name is ann', 'my name is anna'],
  ['My favourite painter is Monet', 'my current favourite painter is Klimt'],
  ['my favorite colour is red', 'my favourite colour is now dark green'],
  ['my birthday is March 3', 'my birthday is on the fourth of March'],
  ['my address is 12 High Street', 'my new address is 4 hill road'],
  ['the wifi password is tulip88', 'the wifi password is rose-99'],
  ['the door code is 4471', 'the door code is wombat42'],
  ['my phone number is 07700 900123', 'my phone number is +44 7700 900456'],
  ["my wife's birthday is May 1", "my wife's birthday is 2 May"],
  ["my friend Tom's number is 555 0100", "my friend Tom's number is 555 0199"],
  ['my shoe size is 9', 'my shoe size is 9.5'],
  ['I live in Leeds', 'I now live in New York'],
  ['I am 41', 'I am 42 years old'],
  ['always use Celsius', 'always use Fahrenheit'],
];
const BOTH_HOLD = [
  ['My birthday is March 3', 'my birthday is coming up'],
  ['my birthday is March 3', 'my birthday is in 2 weeks'],
  ['my birthday is March 3', 'my birthday is on a Friday'],
  ["my friend's name is Tom", "my friend's name is Priya"],
  ["my friend's name is Tom", "my new friend's name is Priya"],
  ['my friends name is Tom', 'my friends name is Priya'],
  ["my cat's name is Moss", "my cat's name is Fern"],
  ["my son's birthday is May 1", "my son's birthday is June 9"],
  ['my name is Ann', 'my name is hard to spell'],
  ['my name is Siobhan', 'my name is Irish'],
  ['my flight number is BA2490', 'my flight number is LH901'],
  ['my address is 12 High Street', 'my address is 5 minutes from the station'],
  ['my address is 12 High Street', 'my address is ann@example.org'],
  ['the wifi password is sunflower', 'the wifi password is on the fridge'],
  ['my password is tulip42', 'my password is expired'],
  ['my password is tulip42', 'my password is auto-generated'],
  ['my password is tulip42', 'my password is now Case-Sensitive'],
  ['my password is tulip42', 'my password is base64-encoded'],
  ['the door code is 4471', 'the door code is 4 digits'],
  ['the door code is 4471', 'the door code is 4-digit'],
  ['my favourite food is pizza', 'my favourite food is gluten-free'],
  ['my favourite painter is Monet', 'my favourite painter is French'],
  ['my favourite food is pizza', 'my favourite food is expensive'],
  ['I live in Leeds', 'I live in England'],
  ['I live in Leeds', 'I live in shared housing'],
];

test.each(CORRECTIONS)('%j is replaced by %j', (old, text) => {
  expect(replaces(old, text)).toBe(true);
});

test.each(BOTH_HOLD)('%j stays beside %j', (old, text) => {
  expect(replaces(old, text)).toBe(false);
});

test('a plain word replaces a password only when it is said to be the new one', () => {
  const old = fc.constantFrom('the shed password is otter', 'the shed password is tulip88');
  fc.assert(
    fc.property(old, fc.stringMatching(/^[A-Za-z][a-z]{2,10}(-[a-z]{2,8})?$/), (text, word) => {
      expect(replaces(text, `the shed password is ${word}`)).toBe(false);
    }),
    { seed: 1, numRuns: 200 },
  );
  for (const text of [
    'the new shed password is badger',
    'the shed password is now badger',
    'the shed password is badger7',
  ])
    expect(replaces('the shed password is otter', text)).toBe(true);
});

test('a new value does not replace a fact that holds a further statement', () => {
  expect(replaces('my address is 12 High Street and I take warfarin', 'my address is 4 Hill Road')).toBe(false);
});

test('which of two statements came first does not decide whether both can hold', () => {
  // A password that is a plain word is the exception: it can be replaced, and does not replace.
  const statements = [...CORRECTIONS.flat(), ...BOTH_HOLD.flat()].filter((text) => !/password is [a-z]+$/.test(text));
  const statement = fc.constantFrom(...statements);
  fc.assert(
    fc.property(statement, statement, (one, other) => {
      expect(replaces(one, other)).toBe(replaces(other, one));
    }),
    { seed: 1, numRuns: 500 },
  );
});
