import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createOccurrences } from './occurrences.ts';
import { findTerm } from './postings.ts';
import { eachWord, splitWords } from './terms.ts';

it('finds a term wherever a linear search would, however unevenly terms are spread', () => {
  const term = fc.oneof(fc.nat(50), fc.integer());
  const property = fc.property(fc.uniqueArray(term, { size: 'medium' }), term, (held, other) => {
    const terms = new Int32Array(held).sort();
    for (const wanted of [...held, other]) expect(findTerm({ terms }, wanted)).toBe(terms.indexOf(wanted));
  });
  fc.assert(property, { seed: 1 });
});

it('groups occurrences by term and counts them for each span', () => {
  const occurrences = createOccurrences();
  const spans = fc.array(fc.array(fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer())));
  const property = fc.property(spans, (held) => {
    for (const [span, terms] of held.entries()) for (const term of terms) occurrences.add(term, span);
    const { terms, starts, entries } = occurrences.take();
    expect([...terms]).toEqual([...new Set(held.flat())].sort((a, b) => a - b));
    for (const [place, term] of terms.entries()) {
      const counts = held.map(
        (list, span) => span * 256 + Math.min(255, list.filter((other) => other === term).length),
      );
      expect([...entries.subarray(starts[place], starts[place + 1])]).toEqual(counts.filter((entry) => entry % 256));
    }
  });
  fc.assert(property, { seed: 1, examples: [[[Array(100_000).fill(7), [7, 1]]]] });
});

it('finds the same words in a file as in a query', () => {
  const unit = fc.oneof(fc.constantFrom(...'aB_1 .é—東'), fc.string({ unit: 'grapheme', maxLength: 1 }));
  const property = fc.property(fc.string({ unit }), (text) => {
    const visited = [];
    eachWord(text, ({ written }) => visited.push(written));
    expect(visited).toEqual(splitWords(text));
  });
  fc.assert(property, { seed: 1 });
});
