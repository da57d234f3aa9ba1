import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scriptedDecoder } from '#test/scripted-decoder';
import { endsInRepeat, withoutLoop } from './loops.ts';
import { search } from './search.ts';

const END = 6;

/** Searches with a decoder that says `said`, and goes wrong after anything else. */
async function run(said, draft) {
  const decoder = scriptedDecoder((before) => {
    const right = before.every((token, index) => token === said[index]);
    const best = right ? (said[before.length] ?? END) : 0;
    return Float32Array.from({ length: END + 1 }, (_, token) => (token === best ? -0.1 : -5));
  });
  const [fed] = await decoder.feed([{ tokens: [END, ...draft] }]);
  const found = await search({ decoder, vocabulary: { end: END, suppressed: [] }, fed, maxTokens: 100 });
  return { ...found, passes: decoder.passes() - 1 };
}

test('any draft gives the same tokens as none', async () => {
  const tokens = (minLength) => fc.array(fc.integer({ min: 1, max: END - 1 }), { minLength, maxLength: 20 });
  const property = fc.asyncProperty(tokens(1), tokens(0), async (said, draft) => {
    expect(await run(said, draft)).toMatchObject({ tokens: said, ended: true });
  });
  await fc.assert(property, { seed: 1 });
});

test('a right draft needs no further pass, and one with a wrong word is taken up again', async () => {
  expect((await run([1, 2, 3, 4, 5], [1, 2, 3, 4, 5])).passes).toBe(0);
  expect((await run([1, 2, 3, 4, 5], [1, 1, 3, 4, 5])).passes).toBe(2);
});

test('a loop is stopped and cut to one round', async () => {
  const { tokens, ended } = await run([5, ...Array(30).fill([1, 2, 3]).flat()], []);
  expect(ended).toBe(false);
  expect(withoutLoop(tokens)).toEqual([5, 1, 2, 3]);
});

test('a phrase said again is an echo, whatever its case and punctuation', () => {
  expect(['Lock the door. lock the door', 'Lock the door and the gate.'].map(endsInRepeat)).toEqual([true, false]);
});
