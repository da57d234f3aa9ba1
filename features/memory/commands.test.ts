import { expect, test } from 'vitest';
import { memoryCommands } from './commands.ts';

const parse = async (request) => (await memoryCommands(request, {}))?.calls;

test.each([
  ['Remember that the spare key is under the mat.', 'memory_save', { fact: 'the spare key is under the mat' }],
  ['Could you please remember that I like salt and pepper?', 'memory_save', { fact: 'I like salt and pepper' }],
  ['remember my dentist is Dr. Lee, thanks', 'memory_save', { fact: 'my dentist is Dr. Lee' }],
  ['Don’t forget that I’m vegan', 'memory_save', { fact: "I'm vegan" }],
  ['Always use Celsius.', 'memory_save', { fact: 'Always use Celsius' }],
  ['from now on, answer in French', 'memory_save', { fact: 'from now on, answer in French' }],
  ['Remember in all sessions that I am vegan', 'memory_save', { fact: 'I am vegan' }],
  ['What do you remember about the boiler?', 'memory_search', { about: 'the boiler' }],
  ['What do you know about me?', 'memory_search', { about: 'me' }],
  ['forget that my name is Ann', 'memory_forget', { fact: 'my name is Ann' }],
])('%j needs no model', async (request, tool, input) => {
  expect(await parse(request)).toEqual([{ tool, arguments: input }]);
});

test.each([
  'remember to buy milk',
  "don't forget to call Sam",
  'do you remember when we went to Rome?',
  'remember that time we got lost',
  'remember that song I liked',
  'remember that I was in Rome?',
  'remember the Alamo',
  'remember that',
  "don't remember that I like tea",
  'remember that I like tea and set a timer for five minutes',
  'remember that I like tea. What time is it?',
  'remember that she is a nurse',
  'remember that the plumber comes tomorrow',
  'what do you remember about Sam and what time is it',
  'what do you remember about it?',
  'what do you remember about our last conversation?',
  'what do you know about black holes?',
  'forget that',
  'never mind',
  'call me a taxi',
  'Never give up',
  'Call me Tomorrow',
  "actually it's Anna",
  'always use Celsius and tell me the weather',
  'forget that I said anything',
])('%j goes to a model', async (request) => {
  expect(await parse(request)).toBeUndefined();
});
