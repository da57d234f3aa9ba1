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
  ['the wifi password is sunflower', 'the wifi password is bluebell'],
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
  ['the door code is 4471', 'the door code is 4 digits'],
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

test('which of two statements came first does not decide whether both can hold', () => {
  const statement = fc.constantFrom(...CORRECTIONS.flat(), ...BOTH_HOLD.flat());
  fc.assert(
    fc.property(statement, statement, (one, other) => {
      expect(replaces(one, other)).toBe(replaces(other, one));
    }),
    { seed: 1, numRuns: 500 },
  );
});
