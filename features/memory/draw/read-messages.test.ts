import { expect, test } from 'vitest';
import type { Kind, Questions } from '../questions.ts';
import { readMessages } from './read-messages.ts';

/** What is kept of a message when a small model gives these answers, and what the model was shown. */
async function read(text: string, kind: Kind, wordings: string[]): Promise<{ facts?: string[]; shown: string[] }> {
  const shown: string[] = [];
  const questions: Questions = {
    isSmall: true,
    compare: async () => 'keeps',
    kindOf: async () => kind,
    async factsIn(messages) {
      shown.push(...messages.map((message) => message.text));
      return wordings;
    },
  };
  const [facts] = await readMessages(questions, [{ text }]);
  return { facts, shown };
}

test('a small model is shown what a message tells, without what it asks', async () => {
  expect(await read('Wie lange hält Reis? Ich wohne allein.', 'fact', ['Ich wohne allein'])).toEqual({
    facts: ['Ich wohne allein'],
    shown: ['Ich wohne allein'],
  });
});

test('a message is not kept because the model answered it', async () => {
  expect((await read('Name a city in Peru', 'fact', ['Lima is the capital'])).facts).toEqual([]);
});

test("a fact that the model put in words of its own is kept in the user's", async () => {
  const text = 'We got a beagle last spring';
  expect((await read(text, 'fact', ['I own a beagle'])).facts).toEqual([text]);
});

test('a wish is kept without the question beside it, and whole if the model draws nothing from it', async () => {
  expect((await read('Drop the small talk. Is it raining?', 'wish', [])).facts).toEqual(['Drop the small talk']);
  const wish = 'Enough with the puns. They annoy me';
  expect((await read(wish, 'wish', [])).facts).toEqual([wish]);
});
