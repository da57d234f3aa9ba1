import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pageOf } from './text-page.ts';

test('reading on from page to page gives the whole text, and every page fits', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'a', '\n', '"', '😀', '語', '\u0001'),
    maxLength: 300,
    size: 'max',
  });
  const property = fc.property(text, fc.integer({ min: 6, max: 60 }), (whole, bytes) => {
    let read = '';
    for (let at = { line: 1, column: 1 }; at; ) {
      const page = pageOf(whole, { ...at, bytes });
      expect(Buffer.byteLength(JSON.stringify(page.text)) - 2).toBeLessThanOrEqual(bytes);
      expect(page.text.isWellFormed()).toBe(true);
      read += page.text;
      expect(page.lastLine).toBe(read.split(/(?<=\n)/).length);
      at = page.next;
    }
    expect(read).toBe(whole);
  });
  fc.assert(property, { seed: 14 });
});
