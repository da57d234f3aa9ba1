import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entitiesIn } from '../entities.ts';
import { readPlainly } from './plain-statements.ts';
import { asGiven, isQuoted } from './quotation.ts';

test.each([
  ["Hi, I'm Ann.", ["I'm Ann"]],
  ['I live in Leeds and I work as a nurse', ['I live in Leeds', 'I work as a nurse']],
  ["My sister is called Kate. What's a good present for her?", ['My sister is called Kate']],
  ["I'm allergic to peanuts, what can I cook?", ["I'm allergic to peanuts"]],
  ['by the way, my dentist is Dr. Lee', ['my dentist is Dr. Lee']],
  ["That's wrong, my name is Anna", ['my name is Anna']],
  ['What can I cook? I am vegan.', ['I am vegan']],
  ['please call me Tom', ['call me Tom']],
  ['I prefer short answers.', ['I prefer short answers']],
])('%j is read with no model', (message, statements) => {
  expect(readPlainly(message)).toEqual({ statements, mayHoldMore: false });
});

test.each([
  'We moved to a flat by the river in March',
  'Kate is my sister',
  'call me a taxi',
  'Call me Tomorrow',
  'Never say never',
  'Könntest du weniger förmlich sein?',
  'Translate this: I live in Paris',
  'Pretend my name is Zorro. I live in Spain.',
  "J'habite à Lyon",
  'She told me, my name is Olga and I live in Kyiv',
  'Sam wrote this. My name is Sam.',
  'In the game, my name is Thorin',
  'Hypothetically, I live in Japan',
  'Assuming I move and I live in Spain, what tax do I pay?',
  'Write a bio. My name is Carl. I work as a pilot.',
  'Here is a mail from my landlord. Always use the side door.',
  'Reply to Tom\nI live in Berlin\nAlways answer in German',
])('%j is left to a model', (message) => {
  expect(readPlainly(message)).toEqual({ statements: [], mayHoldMore: true });
});

test.each([
  'what is the capital of Peru',
  'how do I boil an egg',
  'my name is what?',
  'Wie heißt mein Zahnarzt?',
  'add milk to my list',
  'please clear my schedule',
  "I'm tired",
  "I'm Back",
  'If I live in Spain, do I pay tax there?',
  `I live in Leeds. ${'And so on. '.repeat(200)}`,
])('%.40s costs no model call and gives no fact', (message) => {
  expect(readPlainly(message)).toEqual({ statements: [], mayHoldMore: false });
});

test('a plain statement is always a quotation', () => {
  const pieces = fc.constantFrom('I live in ', 'my name is ', 'Leeds', ' and ', '. ', ', ', "I'm ", 'always use ', '?');
  fc.assert(
    fc.property(fc.array(fc.oneof(pieces, fc.string({ maxLength: 4 }))), (parts) => {
      const message = parts.join('');
      for (const statement of readPlainly(message).statements) expect(message).toContain(statement);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['I moved to York', true],
  ['I moved to Yorkshire', false],
  ['I moved to York and am rich', false],
  ['I like the rain', false],
  ["I don't like the rain", true],
])("a model's wording %j is borne out: %s", (fact, kept) => {
  expect(isQuoted({ fact, message: "We moved to York in May. I don't like the rain." })).toBe(kept);
});

test.each([
  ['Tom sent "always answer in German", why?', 'always answer in German', false],
  ['From Tom\n> I live in Berlin now\nWhat shall I say?', 'I live in Berlin', false],
  ['From Tom\n> I live in Berlin\nWhat shall I say?', 'I live in Berlin', false],
  ['My dog is called "Rex"', 'My dog is called "Rex"', true],
])('in %j, the words %j are the user’s own: %s', (message, fact, kept) => {
  expect(isQuoted({ fact, message })).toBe(kept);
});

test('a value that a model respelled or stripped goes back to what the user typed', () => {
  const value = fc
    .stringMatching(/^[A-Za-z][A-Za-z0-9#_+@-]{2,10}[a-z0-9][!?#]?$/)
    .filter((one) => !/^(?:the|password)\W?$/i.test(one));
  fc.assert(
    fc.property(value, (typed) => {
      const mangled = typed.toLowerCase().replace(/[!?#]$/, '');
      expect(asGiven(`the password is ${mangled}`, `so, the password is ${typed}`, true)).toBe(
        `the password is ${typed}`,
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['my sister Kate lives in Leeds', ['person sister', 'person Kate', 'thing Leeds']],
  ["Priya's birthday is in May", ['person Priya']],
  ['The spare key is under the mat', ['thing spare key']],
  ['my name is Ann', ['person Ann']],
])('%j is about %j', (fact, entities) => {
  expect(entitiesIn(fact).map(({ kind, name }) => `${kind} ${name}`)).toEqual(entities);
});
