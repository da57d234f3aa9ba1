import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clip, estimateTokens } from '#models/tokens';
import { historyWindow, inWords } from './history.ts';

const exchange = (seq, fields = {}) => ({
  seq,
  transcript: `q${seq}`,
  reply: `a${seq}`,
  status: 'completed',
  receipts: [],
  ...fields,
});
const text = fc.string({ unit: 'grapheme', maxLength: 400, size: 'max' });
const receipt = fc.record({
  tool: fc.constant('note'),
  status: fc.constant('succeeded'),
  arguments: fc.record({ text }),
});

test('the window is the newest exchanges, in order and within its budget', () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(text, text, fc.array(receipt)), { minLength: 1, maxLength: 24 }),
      fc.integer({ min: 200, max: 3000 }),
      (pairs, budget) => {
        const history = pairs.map(([transcript, reply, receipts], index) =>
          exchange(index + 1, { transcript, reply, receipts }),
        );
        const { exchanges, messages } = historyWindow(history, budget);
        expect(exchanges.length).toBeGreaterThan(0);
        expect(exchanges).toEqual(history.slice(-exchanges.length));
        expect(inWords(messages).reduce((sum, { content }) => sum + estimateTokens(content), 0)).toBeLessThanOrEqual(
          budget,
        );
      },
    ),
    { seed: 3, numRuns: 40 },
  );
});

test('as a conversation grows, its window seldom starts somewhere new', () => {
  const all = Array.from({ length: 64 }, (_, index) => exchange(index + 1));
  const starts = all.slice(24).map(({ seq }) => historyWindow(all.slice(seq - 24, seq), 6000).exchanges[0].seq);
  expect(new Set(starts).size).toBeLessThanOrEqual(6);
});

test('an interrupted reply shows only what was heard, and a cancelled request says so', () => {
  const history = [
    exchange(1, { reply: 'One, two, three, four.', heard: 15 }),
    exchange(2, { reply: '', status: 'cancelled' }),
  ];
  const [, interrupted, , cancelled] = historyWindow(history, 1000).messages;
  expect(interrupted.content).toMatch(/^One, two, three \[The user interrupted/);
  expect(cancelled.content).toContain('not finished: cancelled');
});

test('clipping keeps whole characters, and fits', () => {
  fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 100 }), (whole, tokens) => {
      const clipped = clip(whole, tokens);
      expect(clipped.isWellFormed() && whole.startsWith(clipped.replace(/…$/, ''))).toBe(true);
      expect(estimateTokens(clipped)).toBeLessThanOrEqual(tokens);
    }),
    { seed: 4 },
  );
});
