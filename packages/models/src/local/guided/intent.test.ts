import { expect, test } from 'vitest';
import { beyondBuiltIns, mayCall, onlyMentions } from './intent.ts';

const mayChange = (tool, words) => !onlyMentions(words) && mayCall(tool, words);

test.each([
  ['timer_start', 'could you time the soup for 5 minutes', true],
  ['timer_start', 'the soup took 5 minutes', false],
  ['timer_start', 'is a 5 minute timer enough', false],
  ['timer_start', 'she said to set a timer for 5 minutes', false],
  ['timer_cancel', 'look, just don’t cancel it', false],
  ['list_clear', 'what if you wiped the list', false],
  ['list_delete', 'delete jam from the top of my list', false],
  ['memory_save', "remember that I don't drive", true],
  ['memory_forget', "don't forget that I cycle", false],
  ['timer_status', 'is the soup done', true],
])('%s for "%s": %s', (tool, words, expected) => expect(mayChange(tool, words)).toBe(expected));

test('a request for a device or for live facts is refused, and a question about them is not', () => {
  for (const words of ['Can you switch the fan on', 'book a taxi', 'will it rain tomorrow'])
    expect(beyondBuiltIns(words)).toBeDefined();
  for (const words of ['why does it rain', 'how do I book a taxi', 'order of the planets'])
    expect(beyondBuiltIns(words)).toBeUndefined();
});
