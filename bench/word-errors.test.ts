import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countWordErrors, wordErrorPercent } from './word-errors.ts';

test('case, punctuation and the spelling of numbers are not errors', () => {
  expect(
    countWordErrors("mister o'neil set it to one thousand twenty five percent", 'Mr. O’Neil, set it to 1,025%.'),
  ).toBe(0);
});

test('errors are pooled over the words of all clips', () => {
  const clips = [
    { reference: 'turn on the hall light', heard: 'turn the whole light please' },
    { reference: 'what time is it now', heard: 'What time is it now?' },
  ];
  expect(wordErrorPercent(clips)).toBe(30);
});

test('added words cost one each, on either side', () => {
  const words = fc.array(fc.constantFrom('a', 'b', 'c'));
  const property = fc.property(words, words, (said, added) => {
    const [short, long] = [said.join(' '), [...said, ...added].join(' ')];
    expect([countWordErrors(short, long), countWordErrors(long, short)]).toEqual([added.length, added.length]);
  });
  fc.assert(property, { seed: 1 });
});
