import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clausesOf, partsOf } from './request-parts.ts';

const NAMES = ['timer', 'list', 'memory'];
const catalog = {
  async route(text) {
    const words = text.split(/\W+/);
    return { shortlist: NAMES, scores: NAMES.map((name) => words.filter((word) => word === name).length / 4) };
  },
};

test('each task gets its own clause, and no word is lost', async () => {
  const joints = fc.constantFrom(', ', '. ', ' and ', ' then ');
  const property = fc.asyncProperty(fc.shuffledSubarray(NAMES, { minLength: 1 }), joints, async (names, joint) => {
    const request = names.map((name) => `do the ${name}`).join(joint);
    const parts = await partsOf(
      { catalog, request, language: 'en' },
      names.map((name) => ({ name })),
    );
    expect(parts.map((part) => NAMES.filter((name) => part.request.includes(name)))).toEqual(
      names.map((name) => [name]),
    );
    expect(parts.map((part) => part.request).join(' ')).toBe(request);
  });
  await fc.assert(property, { seed: 1 });
});

test.each([
  ['de', 'Wie wird das Wetter und setz Milch auf die Liste', ['Wie wird das Wetter', 'und setz Milch auf die Liste']],
  ['fr', 'Ajoute du pain et du beurre', ['Ajoute du pain', 'et du beurre']],
  ['es', 'Compra sal y pan', ['Compra sal y pan']],
  ['en', 'Hello, plot x and y for the last week', ['Hello, plot x', 'and y for the last week']],
])('the clauses of a request in %s', (language, request, clauses) => {
  expect(clausesOf({ request, language })).toEqual(clauses);
});
