import { expect, test } from 'vitest';
import { isHousekeeping } from './housekeeping.ts';

const user = (content) => ({ role: 'user', content });
const system = (content) => ({ role: 'system', content });
const TIMER = 'set a timer for 5 minutes';
const recent = [{ transcript: TIMER, receipts: [{ effect: 'change' }] }];

test.each([
  [
    user(
      `### Task:\nSort this into 1-3 broad tags.\n<chat_history>\nUSER: ${TIMER}\nASSISTANT: Done.\n</chat_history>`,
    ),
  ],
  [user(`Name this:\n${JSON.stringify([user(TIMER), { role: 'assistant', content: 'Done.' }])}`)],
  [user(TIMER), { role: 'assistant', content: 'Done.' }, user('Please sum our conversation up in a four-word title.')],
  [system('You will write a short title based on the first message of the user.'), user(TIMER)],
  [user(`Generate a concise title for: ${TIMER}`)],
  [user(`Erstelle einen kurzen Titel: ${TIMER}`)],
  [user(`Donne un titre à cette conversation. ${TIMER}`)],
  [system('Summarize the message in 3 words for a sidebar label.'), user(TIMER)],
  [system('Übersetze den folgenden Text ins Deutsche.'), user(TIMER)],
  [system('Greet the caller.')],
])('an app asks for itself: %j', (...messages) => {
  expect(isHousekeeping({ messages }, [])).toBe(true);
});

test('an instruction around a request that has just changed something counts in any language', () => {
  const messages = [user(`Bedenk een korte en duidelijke naam van hooguit vijf woorden voor het volgende: "${TIMER}"`)];
  expect([isHousekeeping({ messages }, recent), isHousekeeping({ messages }, [])]).toEqual([true, false]);
});

test.each([
  [user(TIMER)],
  [user(`${TIMER} and add milk to my shopping list`)],
  [user(`${TIMER} and then also please add milk to my shopping list and turn on the bedroom fan`)],
  [user('add the title Dune to my reading list')],
  [user('create a list with the title Holiday')],
  [user('start a new conversation')],
  [system('You are in a voice conversation. Never read out a title or a link.'), user(TIMER)],
])('a person asks: %j', (...messages) => {
  expect(isHousekeeping({ messages }, recent)).toBe(false);
});
