import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRequest } from '#agent/sentences/read';
import { languages } from '#language/files';
import { memorySentences } from './commands.ts';
import { grammar } from './grammar.ts';
import { phrase } from './replies.ts';
import { kindOf } from './statements.ts';

const reader = { sentences: [memorySentences(async () => {})], allows: () => true };
const read = async (request) => (await readRequest(reader, request, { language: 'en' }))?.command;
const parse = async (request) => (await read(request))?.calls;

test.each(languages())('the %s templates are well formed', (language) => {
  expect(() => grammar.check(language)).not.toThrow();
});

test.each([
  ['de', 'Merk dir bitte, dass ich in Köln wohne.', 'memory_save', { fact: 'dass ich in Köln wohne' }],
  ['de', 'Merk dir: Meine Enkelin heißt Frieda.', 'memory_save', { fact: 'Meine Enkelin heißt Frieda' }],
  ['de', 'Antworte immer auf Deutsch', 'memory_save', { fact: 'Antworte immer auf Deutsch' }],
  ['de', 'Was weißt du über meinen Zahnarzt?', 'memory_search', { about: 'Zahnarzt' }],
  ['de', 'Vergiss, dass ich in Köln wohne', 'memory_forget', { fact: 'ich in Köln wohne' }],
  ['es', 'Recuerda que vivo en Albacete.', 'memory_save', { fact: 'vivo en Albacete' }],
  ['es', '¿Puedes recordar que mi talla es la 42?', 'memory_save', { fact: 'mi talla es la 42' }],
  ['es', '¿Qué sabes de mí?', 'memory_search', { about: 'me' }],
  ['es', 'Olvida que soy vegana', 'memory_forget', { fact: 'soy vegana' }],
  ['fr', "Retiens que j'habite à Lyon, s'il te plaît", 'memory_save', { fact: "j'habite à Lyon" }],
  ['fr', "N'utilise pas d'emojis", 'memory_save', { fact: "N'utilise pas d'emojis" }],
  ['fr', 'Que sais-tu de ma sœur ?', 'memory_search', { about: 'sœur' }],
  ['fr', 'Oublie que je suis végane', 'memory_forget', { fact: 'je suis végane' }],
])('in %s, %j needs no model', async (language, request, tool, input) => {
  expect(await read(request)).toEqual({ language, calls: [{ tool, arguments: input }] });
});

test('whatever a statement is saved from, every word of it is kept as it was typed', async () => {
  const value = fc.stringMatching(/^[A-Z0-9][A-Za-z0-9#@+/_-]{0,10}\d$/);
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('Remember that', 'please remember:', "don't forget"),
      value,
      async (opening, typed) => {
        const fact = `my reference is ${typed}`;
        expect(await parse(`${opening} ${fact}.`)).toEqual([{ tool: 'memory_save', arguments: { fact } }]);
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  ["don't use bullet points", 'that you want me not to use bullet points', 'preference'],
  ['keep your answers shorter', 'that you want me to keep my answers shorter', 'preference'],
  ['I prefer short answers', 'that you prefer short answers', 'preference'],
  ['Siempre desayuno café', '"Siempre desayuno café"', 'fact'],
  ['meine Schwester heißt Jana', '"meine Schwester heißt Jana"', 'fact'],
])('in English, %j is said back as %j, and is a %s', (text, said, kind) => {
  expect([phrase('en', { text }), kindOf(text)]).toEqual([said, kind]);
});

test.each([
  ['Remember that the spare key is under the mat.', 'memory_save', { fact: 'the spare key is under the mat' }],
  ['Could you please remember that I like salt and pepper?', 'memory_save', { fact: 'I like salt and pepper' }],
  ['remember my dentist is Dr. Lee, thanks', 'memory_save', { fact: 'my dentist is Dr. Lee' }],
  ['Don’t forget that I’m vegan', 'memory_save', { fact: 'I’m vegan' }],
  ['My GP is Dr Anand, remember that.', 'memory_save', { fact: 'My GP is Dr Anand' }],
  ['Stop using emojis', 'memory_save', { fact: 'Stop using emojis' }],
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
  'remember that I love this restaurant',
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
  'remember that my dog is called Jarvis',
  'Merk dir, dass ich morgen zum Arzt muss',
  'Recuerda que tengo que llamar a Ana',
  'Recuérdame comprar pan',
  "N'oublie pas d'acheter du lait",
  'Que sais-tu de Rome ?',
])('%j goes to a model', async (request) => {
  expect(await parse(request)).toBeUndefined();
});
