import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withProgramAlone, wordsOfLine } from './command-line.ts';
import { afterEditing, forEditing } from './editing.ts';

const KEY = 'sk9Xq2Lm7Zt4';
const PROGRAM = {
  command: 'npx',
  args: ['-y', '@scope/server-notes@1.2', '/home/ann/Notes', KEY, '--token', 'plain', `--url=postgres://me:${KEY}@db`],
  env: { NOTES_KEY: KEY },
};
const REMOTE = { url: `https://example.com/${KEY}/mcp?key=${KEY}`, headers: { Authorization: `Bearer ${KEY}` } };

function edited(stored, change) {
  const { entry, revision } = forEditing(stored);
  return afterEditing(stored, { entry: { ...entry, ...change }, replaces: revision });
}

test.each([PROGRAM, REMOTE])('no key is shown, and an edit keeps every one, and the other fields', (link) => {
  const stored = { ...link, timeoutSeconds: 5 };
  expect(JSON.stringify(forEditing(stored))).not.toMatch(/sk9X|plain/);
  expect(edited(stored, { trustReadOnly: true })).toEqual({ ...stored, trustReadOnly: true });
});

test('flags, packages and paths are shown', () => {
  expect(forEditing(PROGRAM).entry.args.slice(0, 3)).toEqual(PROGRAM.args.slice(0, 3));
});

test('a saved key goes to no other site, and an edit of an old entry is refused', () => {
  const url = 'https://example.org/mcp';
  expect(() => edited(REMOTE, { url })).toThrow('another site');
  expect(edited({ ...REMOTE, oauth: { clientSecret: KEY } }, { url, headers: {} })).toEqual({
    url,
    headers: {},
    trustReadOnly: false,
  });
  expect(() => afterEditing(PROGRAM, { entry: {}, replaces: forEditing(REMOTE).revision })).toThrow('was changed');
});

test('quoted words come back as they were', () => {
  const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;
  fc.assert(
    fc.property(fc.array(fc.string()), (words) => {
      expect(wordsOfLine(words.map(quoted).join('  '))).toEqual(words);
    }),
    { seed: 1 },
  );
});

test('a whole command line is taken apart, unless it needs a shell', () => {
  expect(withProgramAlone({ command: 'A=b=c npx -y "my notes" “x y”', args: ['z'] }, '/')).toEqual({
    command: 'npx',
    args: ['-y', 'my notes', 'x y', 'z'],
    env: { A: 'b=c' },
  });
  expect(() => wordsOfLine('cd x && npm start')).toThrow('needs a shell');
  expect(() => wordsOfLine('run "x')).toThrow('not closed');
});
