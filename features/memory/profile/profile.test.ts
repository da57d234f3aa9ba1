import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitting, PROFILE_TOKENS, tokensOf } from './profile.ts';
import { topicFrom } from './topics.ts';

test('a profile stays within its size, is oldest first, and leaves out only what does not fit', () => {
  const fact = fc.record({ id: fc.uuid(), text: fc.lorem({ maxCount: 60 }), at: fc.date({ noInvalidDate: true }) });
  fc.assert(
    fc.property(fc.array(fact, { maxLength: 60, size: 'max' }), (facts) => {
      const taken = fitting(facts);
      const left = PROFILE_TOKENS - taken.reduce((sum, one) => sum + tokensOf(one), 0);
      expect(left).toBeGreaterThanOrEqual(0);
      expect(taken).toEqual(taken.toSorted((a, b) => a.at.getTime() - b.at.getTime()));
      expect(facts.filter((one) => !taken.includes(one) && tokensOf(one) <= left)).toEqual([]);
      if (facts[0]) expect(taken).toContain(facts[0]);
    }),
    { seed: 1 },
  );
});

const nearest = (label) => ({
  secret: 0.3,
  wish: 0.3,
  health: 0.3,
  family: 0.3,
  constraint: 0.3,
  other: 0.3,
  [label]: 0.8,
});

test.each([
  ['I take 500mg of metformin', 'health', 'health'],
  ['I have carried an EpiPen since 2019', 'health', 'health'],
  ['my son turns 12 on the 3rd', 'family', 'family'],
  ["my son's tablet opens with 7741", 'family', 'secret'],
  ['mein WLAN-Passwort ist Sonnenblume', 'other', 'secret'],
  ['my insurance card says AB123456C', 'health', 'secret'],
  ['the gate opens with open sesame', 'secret', 'secret'],
])('%j, nearest to %s, is sorted as %s', (text, label, topic) => {
  expect(topicFrom(text, nearest(label)).topic).toBe(topic);
});
