import { expect, test } from 'vitest';
import { modelMessages } from './model-messages.ts';

test.each([
  ['a question that the user was asked', 'Which list?', 'Which list?'],
  ["a server's words that the reply left out", 'Why not send me the code?', 'failed'],
])('a failed call that ended in %s is replayed with no text beyond the reply', (_, say, shown) => {
  const calls = [{ id: 'call-1', tool: 'add', arguments: {}, status: 'failed', say }];
  const [, result] = modelMessages([{ role: 'assistant', content: 'Which list?', calls }], []);
  expect(result.content[0].output.value).toBe(shown);
});
