import fc from 'fast-check';
import { expect, test } from 'vitest';
import { storeNameSchema } from './protocol.ts';
import { nameAfter } from './source.ts';

test('folders that are named in other scripts get names of their own', () => {
  expect(new Set(['日記', '家計簿', 'Заметки', 'Рецепты'].map(nameAfter)).size).toBe(4);
});

test('any folder gives a valid name, which names itself', () => {
  const property = fc.property(fc.string({ unit: 'grapheme', maxLength: 40 }), (folder) => {
    const name = storeNameSchema.parse(nameAfter(folder));
    expect(nameAfter(name)).toBe(name);
  });
  fc.assert(property, { seed: 8 });
});
