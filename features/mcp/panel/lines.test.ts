import { expect, test } from 'vitest';
import { pairsOf } from './lines.ts';

test('a value keeps its own separators, and blank lines are skipped', () => {
  expect(pairsOf('KEY=a=b==\n\n EMPTY= \n', '=')).toEqual({ KEY: 'a=b==', EMPTY: '' });
});

test('a line with no name is refused without being repeated', () => {
  expect(() => pairsOf('Bearer secret', ':')).toThrow(/^Each line needs a name, then “:”, then its value\.$/);
});
