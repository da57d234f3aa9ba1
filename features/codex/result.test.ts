import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_SUMMARY_CHARACTERS, readResult } from './result.ts';

test.each([
  [undefined, 'no summary'],
  [' ', 'no summary'],
  ['All done!', 'no valid summary'],
  ['{"data":[]}', 'no valid summary'],
  ['{"summary":" "}', 'no valid summary'],
  ['{"summary":["a","b"]}', 'no valid summary'],
  ['{"summary":"a"}{"summary":"b"}', 'no valid summary'],
  ['{"summary":"a","summ\\u0061ry":"b"}', 'more than one summary'],
  [JSON.stringify({ summary: 'a', data: 'x'.repeat(1_000_000) }), 'over a million'],
])('message %# is not a result', (message, reason) => {
  expect(readResult(message)).toEqual({ invalid: expect.stringContaining(reason) });
});

test.each(['a', '🙂'])('the limit counts each %s as one character', (character) => {
  const of = (count: number) => readResult(JSON.stringify({ summary: character.repeat(count) }));
  expect(of(MAX_SUMMARY_CHARACTERS)).toHaveProperty('summary');
  expect(of(MAX_SUMMARY_CHARACTERS + 1)).toEqual({ invalid: 'gave a summary of over 16,000 characters' });
});

test('any summary comes back as it was written, with its data', () => {
  const summaries = fc.string({ unit: 'grapheme' }).filter((text) => text !== '' && text === text.trim());
  fc.assert(
    fc.property(summaries, fc.json(), (summary, data) => {
      const message = `{"summary":${JSON.stringify(summary)},"data":${data}}`;
      expect(readResult(message)).toEqual({ summary, done: true, data: JSON.parse(data) });
    }),
    { seed: 1 },
  );
});
