import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isNo, isYes } from '../grammar.ts';
import { keptBy, markOfCut } from './marks.ts';
import { redact } from './secret.ts';

test("a message's mark makes the same cut again", () => {
  const sentence = fc.oneof(fc.lorem({ mode: 'sentences', maxCount: 1 }), fc.constant('It is 4471.'));
  fc.assert(
    fc.property(fc.array(sentence), fc.constantFrom(' ', '\n', '\n\n'), (sentences, between) => {
      const text = sentences.join(between);
      const left = redact(text, (one) => one.includes('4471'));
      expect(keptBy(markOfCut({ id: randomUUID(), left }), text)).toBe(left);
    }),
    { seed: 1 },
  );
});

test.each([
  ['Yes, please.', true, false],
  ['remove them too', true, false],
  ['no thanks', false, true],
  ["don't remove them", false, false],
  ['thanks', false, false],
  ['yes, but keep the item', false, false],
])('to an offer, %j is a yes: %s, and a no: %s', (answer, yes, no) => {
  expect([isYes(answer), isNo(answer)]).toEqual([yes, no]);
});
