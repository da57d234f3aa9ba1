import fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimateTokens } from '#models/tokens';
import { excerpt } from './excerpt.ts';

test('an excerpt is a well-formed part of the text, within its budget', () => {
  const texts = fc.array(fc.oneof(fc.lorem({ mode: 'sentences' }), fc.string({ unit: 'grapheme' })));
  fc.assert(
    fc.property(texts, fc.lorem(), fc.integer({ min: 2, max: 80 }), (parts, request, tokens) => {
      const text = parts.join(' ');
      const cut = excerpt({ text, request, tokens });
      expect(estimateTokens(cut)).toBeLessThanOrEqual(tokens);
      expect(cut.isWellFormed()).toBe(true);
      expect(text).toContain(cut.replace(/^…|…$/g, ''));
    }),
    { seed: 1 },
  );
});
