import { expect, test } from 'vitest';
import { firstPerson, secondPerson } from './second-person.ts';

test.each([
  ['I am sure my sister owes me £5', 'you are sure your sister owes you £5'],
  ["I've lost our keys", "you've lost your keys"],
  ['I want you to be brief', 'you want me to be brief'],
  ['I was born in the US', 'you were born in the US'],
  ['my email is me@my.org', 'your email is me@my.org'],
  ['my password is "I love my cat"', 'your password is "I love my cat"'],
])('%j is said back as %j', (statement, said) => {
  expect(secondPerson(statement)).toBe(said);
});

test.each([
  ["The user's name is Ann", 'my name is Ann'],
  ['User is vegan', 'I am vegan'],
  ['The user usually watches films', 'I usually watch films'],
  ['the user manual is in the drawer', 'the user manual is in the drawer'],
])('%j is stored as %j', (fact, stored) => {
  expect(firstPerson(fact)).toBe(stored);
});
