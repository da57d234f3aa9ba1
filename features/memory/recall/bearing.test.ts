import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bearsOn, type Match } from './bearing.ts';

const asking = (subject: string, asksForReply = false) => ({
  subject,
  asksForReply,
  browses: false,
  vector: new Float32Array(),
});
const match: Match = { source: 'user', among: 10, similarity: 0.35, coverage: 0, words: 0 };

test('what stands out among a few texts is chance among many', () => {
  const request = asking('where is the key');
  expect([10, 1000].map((among) => bearsOn(request, { ...match, among }))).toEqual([true, false]);
});

test("a keyword is enough, and a command's common words are not", () => {
  const byWords = { ...match, among: 1000, similarity: 0.1, coverage: 1, words: 1 };
  expect(['Biscuit', 'what time is it'].map((text) => bearsOn(asking(text), byWords))).toEqual([true, false]);
});

test('a reply counts for less unless one is asked for', () => {
  const reply = { ...match, source: 'assistant' as const };
  expect([true, false].map((asks) => bearsOn(asking('the best white wine', asks), reply))).toEqual([true, false]);
});

test('a nearer text among fewer is never worse', () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(fc.string(), share, share, fc.nat(1e6), (subject, similarity, gain, among) => {
      const [before, after] = [
        { ...match, similarity, among },
        { ...match, similarity: similarity + gain, among: Math.floor(among / 2) },
      ].map((one) => Number(bearsOn(asking(subject), one)));
      expect(after).toBeGreaterThanOrEqual(before as number);
    }),
    { seed: 1 },
  );
});
