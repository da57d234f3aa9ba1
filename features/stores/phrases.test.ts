import { expect, test } from 'vitest';
import { parseDefinition } from './definition.ts';
import { phraseReader } from './phrases.ts';

const properties = {
  habit: { type: 'string' },
  count: { type: 'integer' },
  day: { type: 'string', enum: ['today', 'yesterday'] },
};
const define = (phrases, required = []) =>
  parseDefinition({
    functions: [
      { name: 'log', description: 'Log', effect: 'change', phrases, input: { type: 'object', properties, required } },
    ],
    migrations: [],
    starts: false,
    watches: false,
  }).functions[0];
const described = define(['mark {habit} as done', 'I did {habit} {day}', 'log {count} glasses', "what's my streak?"]);

test.each([
  ['Mark Morning Run as done.', { habit: 'Morning Run' }],
  ['could you mark yoga as done, please', { habit: 'yoga' }],
  ['I did the dishes yesterday', { habit: 'the dishes', day: 'yesterday' }],
  ['log twenty five glasses', { count: 25 }],
  ['What is my streak', {}],
  ["don't mark yoga as done", undefined],
  ['mark yoga as done and text Sam', undefined],
  ['mark yoga and reading as done', undefined],
  ['mark it as done', undefined],
  ['I did not run today', undefined],
  ['log some glasses', undefined],
  ['', undefined],
])('reads %j only if a phrase fits all of it', (request, input) => {
  expect(phraseReader(request)(described)).toEqual(input);
});

test('refuses a phrase that cannot make a valid input, or that would fit anything', () => {
  expect(() => define(['mark {hobby}'])).toThrow('has {hobby}, which is not in its input');
  expect(() => define(['mark it'], ['habit'])).toThrow('lacks {habit}');
  expect(() => define(['{habit}'])).toThrow('needs words of its own');
});
