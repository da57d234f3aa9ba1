import { expect, test } from 'vitest';
import { isFaithful } from './faithful.ts';

/** A word with a question mark is one that Whisper doubts. */
const wordsOf = (text) =>
  text.split(' ').map((word) => ({ word: word.replace('?', ''), probability: word.endsWith('?') ? 0.1 : 0.8 }));

test.each([
  ['Set a time up at 30 seconds', 'Set a timer for 30 seconds', true],
  ['Turn on the bad light', 'Turn on the Bed Light', true],
  ['Ask the eco bee', 'Ask the EcoBee', true],
  ['A? turn off the fan', 'Turn off the fan', true],
  ['We locked the door', 'Lock the door', false],
  ["Don't open the gate", 'Open the gate', false],
  ['Start the dishwasher tomorrow', 'Start the dishwasher', false],
  ['Ich mache das Licht aus', 'Mach das Licht aus', false],
  ['Its? a? lot? of? money?', 'Good night, good night', false],
])('"%s" heard as "%s"', (own, text, expected) => {
  expect(isFaithful(wordsOf(text), wordsOf(own))).toBe(expected);
});
