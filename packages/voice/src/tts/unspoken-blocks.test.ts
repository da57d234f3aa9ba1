import { expect, test } from 'vitest';
import { fenced } from '#language/sentence';
import { createWordReader } from './words.ts';

test.each(['quote', 'diff'])('a block tagged %s is left to the screen, whatever it holds', (tag) => {
  const words = [];
  const reader = createWordReader({ word: ({ text }) => words.push(text), lineEnd() {} });
  reader.push(`Look.\n\n${fenced('one\n```js\ntwo\n```\nthree', tag)}\n\nDone.`);
  reader.end();
  expect(words).toEqual(['Look.', 'Done.']);
});
