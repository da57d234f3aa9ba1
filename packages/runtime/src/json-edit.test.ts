import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withJsonField } from './json-edit.ts';
import { parseJsonText } from './json-text.ts';

const name = fc.constantFrom('a', 'b', 'c');
const gap = fc.constantFrom('', ' ', '\n  ', '\r\n', ' // note\n', ' /* note */ ');
const notes = (text) => text.split('note').length;

test('an edit changes one field, and keeps the others and every comment', () => {
  const written = fc.tuple(fc.array(fc.tuple(gap, name, fc.nat(9), gap), { maxLength: 4 }), fc.boolean(), gap);
  const property = fc.property(
    written,
    name,
    fc.option(fc.nat(9), { nil: undefined }),
    ([fields, trails, last], key, value) => {
      const body = fields.map(([before, field, number, after]) => `${before}"${field}": ${number}${after}`).join(',');
      const text = `{${body}${trails && body ? ',' : ''}${last}}`;
      const edited = withJsonField(text, [key], value);
      expect(parseJsonText(edited, 'edited')).toEqual({ ...parseJsonText(text, 'text'), [key]: value });
      expect(notes(edited)).toBe(notes(text));
      if (!trails && notes(text) === 1) expect(() => JSON.parse(edited)).not.toThrow();
    },
  );
  fc.assert(property, { seed: 14, numRuns: 1000 });
});

test('a file that holds only a comment gets its first field', () => {
  const edited = withJsonField('// note', ['a', 'b'], 1);
  expect([parseJsonText(edited, 'edited'), notes(edited)]).toEqual([{ a: { b: 1 } }, 2]);
});
