import fc from 'fast-check';
import { expect, test } from 'vitest';
import { common, defineGrammar, readSentence } from '#language/matcher/index';
import { outlineOf } from '#language/matcher/outline';
import { createRecogniser } from './sentences.ts';

const grammar = defineGrammar({
  source: (language) =>
    language === 'en'
      ? {
          sentences: { one: '[<lead>] <sum> lamp[s]', two: 'back~yard (red|blue)... [<lead>]' },
          rules: { lead: '[go]', sum: '<sum> and red|blue' },
        }
      : {},
});
const begin = createRecogniser(outlineOf([grammar], common, 'en'));

test('a text is whole exactly when the matcher reads it', async () => {
  const word = fc.constantFrom('go', 'blue', 'and red', 'red', 'lamp', 'lamps', 'backyard', 'back yard');
  let read = 0;
  const property = fc.asyncProperty(fc.array(word, { minLength: 1, maxLength: 4 }), async (words) => {
    const text = words.join(' ');
    const isRead = (await readSentence(text, [{ grammar, section: 'sentences' }])).length > 0;
    read += Number(isRead);
    const end = [...`${text} `].reduce((beginning, letter) => beginning?.after(letter), begin());
    expect(end?.isWhole ?? false, text).toBe(isRead);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(read).toBeGreaterThan(20);
});
