import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRequest } from '#agent/sentences/read';
import { parseDefinition } from './definition.ts';
import { phraseSentences } from './phrases.ts';

const properties = {
  habit: { type: 'string' },
  value: { type: 'number' },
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
const described = define([
  'mark {habit} as done',
  'I did {habit} {day}',
  'log {count} glasses',
  "what's my streak?",
  'please log my 5 (five) a day',
  'weigh {value} kg',
  'ich habe {habit} erledigt',
]);
const reader = { sentences: [phraseSentences(new Map([['log', described]]))], allows: () => true };

test.each([
  ['Mark Morning Run as done.', { habit: 'Morning Run' }],
  ['could you mark yoga as done, please', { habit: 'yoga' }],
  ['I did the dishes yesterday', { habit: 'the dishes', day: 'yesterday' }],
  ['log twenty five glasses', { count: 25 }],
  ['What is my streak', {}],
  ['log my five (5) a day', {}],
  ['Ich habe das Joggen erledigt', { habit: 'das Joggen' }],
  ['Ich habe Joggen nicht erledigt', undefined],
  ['weigh 70.5 kg', { value: 70.5 }],
  ['log 2.5 glasses', undefined],
  ["don't mark yoga as done", undefined],
  ['mark yoga as done and text Sam', undefined],
  ['mark yoga and reading as done', undefined],
  ['mark it as done', undefined],
  ['I did not run today', undefined],
  ['log some glasses', undefined],
  ['', undefined],
])('reads %j only if a phrase fits all of it', async (request, input) => {
  const read = await readRequest(reader, request, { language: 'en' });
  expect(read?.command.calls[0].arguments).toEqual(input);
});

test('a phrase is plain text, whatever it holds', async () => {
  const piece = fc.constantFrom(...'()[]{}<>|~\\=!#%&*+/.,:\'"- ', ' => ', '...', '7', 'é', 'two ', 'go');
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 8 }), async (pieces) => {
      const phrase = `play ${pieces.join(' ').replaceAll('-', 'a-b')} loud`;
      const sentences = [phraseSentences(new Map([['log', define([phrase])]]))];
      const read = await readRequest({ ...reader, sentences }, phrase, { language: 'en' });
      expect(read?.command.calls).toEqual([{ tool: 'log', arguments: {} }]);
    }),
    { seed: 17, numRuns: 300 },
  );
});

test('refuses a phrase that cannot make a valid input, or that would fit anything', () => {
  expect(() => define(['mark {hobby}'])).toThrow('has {hobby}, which is not in its input');
  expect(() => define(['mark it'], ['habit'])).toThrow('lacks {habit}');
  expect(() => define(['{habit}'])).toThrow('needs words of its own');
});
