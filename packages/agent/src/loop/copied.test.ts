import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutCopied } from './copied.ts';

const input = { items: ['honey', 'eggs'], list: 'camping', within: '6 minutes' };
const examples = [{ request: 'an example', calls: [{ name: 'add', input }] }];

test.each([
  ['add that stuff in six mins', { items: [], within: '6 minutes' }],
  ['Put an egg on the Camping list', { items: ['eggs'], list: 'camping', within: '6 minutes' }],
])('of the values of an example, "%s" keeps %j', (request, kept) => {
  expect(withoutCopied(input, examples, request)).toEqual(kept);
});

test("a word of an example's request is left out too", () => {
  expect(withoutCopied({ items: ['example', 'tea'] }, examples, 'add that stuff')).toEqual({ items: ['tea'] });
});

test('a value that the user said, or that is in no example, always stays', () => {
  const property = fc.property(fc.array(fc.stringMatching(/^[a-z]{2,8}$/)), (items) => {
    const taught = [{ request: '', calls: [{ name: 'add', input: { items } }] }];
    expect(withoutCopied({ items }, taught, items.join(', '))).toEqual({ items });
    expect(withoutCopied({ items }, [], '')).toEqual({ items });
  });
  fc.assert(property, { seed: 1 });
});
