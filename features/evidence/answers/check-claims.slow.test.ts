import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEASE, PETS, shelfWith } from '#test/evidence';
import { readNamed } from '../shelf.ts';
import { checkClaims } from './check-claims.ts';
import { sentencesOf } from './sentences.ts';

async function checker(text = LEASE) {
  const shelf = await shelfWith({ 'lease.md': text, 'other.md': 'Bicycles go in the shed.\n' });
  const admitted = [
    { ...(await readNamed(shelf, 'lease.md')), id: 'E1' },
    { ...(await readNamed(shelf, 'other.md')), id: 'E2' },
  ];
  const all = (drafts, maxCitations = 8) => checkClaims(drafts, { ...shelf, admitted, maxCitations });
  const one = (quote, { id = 'E1', statement = '' } = {}) => all([{ statement, citations: [{ id, quote }] }]);
  return { all, one, file: join(shelf.dir, 'lease.md') };
}

test("a quote is given as the file's own whole sentences, at their lines", async () => {
  const { one } = await checker();
  expect((await one('pets are allowed')).claims[0].citations).toMatchObject([
    { quote: PETS, startLine: 9, endLine: 9 },
  ]);
  expect((await one('dog is always welcome')).claims[0].citations).toMatchObject([
    { quote: 'A guide dog is always\nwelcome.', startLine: 9, endLine: 10 },
  ]);
});

test.each([
  'Pets are allowed',
  'No cats are allowed',
  'No pets ... consent',
  'The rent is $1',
  '450 a month',
  'llowed',
  '',
  '.',
])('"%s" is no quotation', async (quote) => {
  expect(await (await checker()).one(quote)).toEqual({
    claims: [],
    rejected: [{ reason: 'misquoted', path: 'lease.md' }],
  });
});

test('true words are rejected under another file, an unknown id, no citation, or beside a false citation', async () => {
  const { one, all } = await checker();
  expect((await one(PETS, { id: 'E2' })).rejected).toEqual([{ reason: 'misquoted', path: 'other.md' }]);
  expect((await one(PETS, { id: 'E3' })).rejected).toEqual([{ reason: 'not-admitted' }]);
  const good = { id: 'E1', quote: PETS };
  const drafts = [[], [good, { id: 'E2', quote: PETS }], [good], [good]].map((citations) => ({
    statement: '',
    citations,
  }));
  const { claims, rejected } = await all(drafts, 3);
  expect(claims).toHaveLength(1);
  expect(rejected.map(({ reason }) => reason)).toEqual(['uncited', 'misquoted', 'over-limit']);
});

test('a file that changed anywhere, or is gone, is not quoted', async () => {
  const { one, file } = await checker();
  const changed = { claims: [], rejected: [{ reason: 'changed', path: 'lease.md' }] };
  writeFileSync(file, `${LEASE}\nThe clause on pets is withdrawn.\n`);
  expect(await one(PETS)).toEqual(changed);
  rmSync(file);
  expect(await one(PETS)).toEqual(changed);
});

test.each([
  ['You pay 1450 dollars.', 'You pay 1450 dollars.', []],
  ['It\'s the tenant\'s "rent".', 'It\'s the tenant\'s "rent".', []],
  ['The 2019 lease asks $1,450.', 'The 2019 lease asks $1,450.', []],
  ['You pay $1,200.', 'You pay $1,200.', ['1200']],
  ['It says "rent is optional".', 'It says rent is optional.', []],
  ["It says 'rent is optional'.", 'It says rent is optional.', []],
])('the statement %s becomes %s, with own figures %j', async (given, statement, ownFigures) => {
  const { one } = await checker(LEASE.replace('# Lease', '# Lease 2019'));
  expect((await one('The rent is $1,450 a month.', { statement: given })).claims).toMatchObject([
    { statement, ownFigures },
  ]);
});

test('prose is split at sentences, not at wrapped lines, titles or clause numbers', () => {
  const text = 'Pets\n4.1. Ask Mr. Jones before you bring any animal to\nHill Road. He decides.\n- cats\n- dogs';
  expect(sentencesOf({ path: 'a.txt', text }).map(({ start, end }) => text.slice(start, end))).toEqual([
    'Pets',
    '4.1. Ask Mr. Jones before you bring any animal to\nHill Road.',
    'He decides.',
    '- cats',
    '- dogs',
  ]);
});

test('sentences hold every visible character once, in order', () => {
  const piece = fc.constantFrom('a', 'Word', ' ', '. ', '\n', '\r\n', '# ', '1. ', '猫。', '😀', 'x'.repeat(700));
  const texts = fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(texts, fc.constantFrom('a.md', 'a.py'), (text, path) => {
      const sentences = sentencesOf({ path, text }).map(({ start, end }) => text.slice(start, end));
      expect(sentences.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      expect(sentences.every(({ length }) => length <= 1000)).toBe(true);
    }),
    { seed: 7 },
  );
});
