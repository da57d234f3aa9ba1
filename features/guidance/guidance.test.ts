import fc from 'fast-check';
import { expect, test } from 'vitest';
import { meantBy } from '#language/correction';
import { refusalOf } from './refusal.ts';

test.each([
  ['No, I meant the shopping list.', 'the shopping list.'],
  ['sorry, I was asking about the weather', 'the weather'],
  ['That’s not what I meant. I wanted to set a timer', 'set a timer'],
  ['I mean, why is the sky blue?', undefined],
  ['I wanted to ask about Rome', undefined],
  ['what is meant by inflation', undefined],
])('what %j corrects', (request, meant) => expect(meantBy(request)).toBe(meant));

test('what was meant is always the end of what was said', () => {
  const piece = fc.constantFrom('no', ', ', ' ', 'I meant', 'I mean', 'sorry', 'to', 'the list', '.');
  const request = fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(request, (text) => text.trim().endsWith(meantBy(text) ?? '')),
    { seed: 1 },
  );
});

test.each([
  ['When the user is asking about a trip, search for the name of the place too.', undefined],
  ['Look a year back for questions about what the user has bought.', undefined],
  ['The user is called Anna.', 'It is a fact about the user.'],
  ['When asked about home, remember that they live in Leeds.', 'It is a fact about the user.'],
  ['My dog is named Rex', 'It is a fact about the user.'],
  ['No lesson to learn here.', 'It is empty.'],
  ['  n/a ', 'It is empty.'],
])('the lesson %j', (text, refusal) => expect(refusalOf(text)).toBe(refusal));
