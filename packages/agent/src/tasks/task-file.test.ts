import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseTaskFile } from './task-file.ts';

const parse = (text) => parseTaskFile({ file: 'notes.md', text });
const header = (lines) => parse(`---\ndescription: Notes\n${lines}\n---\n`);
const CLEAN =
  '---\ndescription: Keep notes\nexamples:\n  - jot this down\ntools: [notes__*]\n---\nSave it.\n\n---\nBriefly.\n';

test.each([
  ['a byte order mark', `\ufeff${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['blank lines first', `\n \n${CLEAN}`],
  ['upper-case keys', CLEAN.replace(/^\w+:/gm, (key) => key.toUpperCase())],
  ['tabs', CLEAN.replace('  -', '\t-')],
  ['no space after a colon', CLEAN.replace('description: ', 'description:')],
  ['a comment', CLEAN.replace('Keep notes', 'Keep notes   # what it is for')],
  ['one string for a list', CLEAN.replace('\n  -', '').replace('[notes__*]', 'notes__*')],
  ['empty fields', CLEAN.replace('tools', 'done:\ninstructions:\nexecutor: Model\ndeliberate: No\ntools')],
])('a file with %s gives the same task', (_, text) => {
  expect(parse(text)).toEqual(parse(CLEAN));
  expect(parse(text)).toMatchObject({ examples: ['jot this down'], prompt: 'Save it.\n\n---\nBriefly.' });
});

test.each([
  ['done: Saved: then read back', { done: 'Saved: then read back' }],
  ['done: "Saved" is said', { done: '"Saved" is said' }],
  ['done: |\n  - a: b\n  - c', { done: '- a: b\n- c' }],
  ['examples:\n- note: milk\n- play track #2\n- no\n- 911', { examples: ['note: milk', 'play track #2', 'no', '911'] }],
  ['examples: ["a: b",\n  "c"]', { examples: ['a: b', 'c'] }],
  ['examples: well, jot this', { examples: ['well, jot this'] }],
  ['examples:', { examples: [] }],
  ['tools: *', { tools: ['*'] }],
  ['tools: a_*, *_b', { tools: ['a_*', '*_b'] }],
  ['tools: [*_read, a]', { tools: ['*_read', 'a'] }],
  ['tools: "a, *_b"', { tools: ['a', '*_b'] }],
  ['model: qwen3:8b', { model: 'qwen3:8b' }],
])('%j is read as it was meant', (lines, expected) => {
  expect(header(lines)).toMatchObject(expected);
});

test.each([
  ['Just a prompt', /no front matter/],
  ['---\n---\n', /"description" is missing/],
  ['---\ndescripton: a\n---\n', /"descripton" is not a field. Use description/],
  ['---\ndescription: a\nexecutor: shell\n---\n', /"executor" must be one of model, codex/],
  ['---\ndescription: a\nDescription: b\n---\n', /"description" is given twice/],
  ['---\ndescription: a\nexamples: [a, b\n---\n', /at "examples"/],
  ['---\ndescription: a\nexamples: [a, b: c]\n---\n', /item 2 of "examples" must be text/],
  ['---\ndescription: a\nexamples: [*a]\n---\n', /YAML/],
])('%j is refused with the file, the field and a fix', (text, message) => {
  expect(() => parse(text)).toThrow(message);
  expect(() => parse(text)).toThrow(
    expect.objectContaining({ code: 'usage', message: expect.stringContaining('notes.md') }),
  );
});

test('whatever a YAML library writes is read back unchanged', () => {
  const word = fc.oneof(
    fc.string({ minLength: 1 }),
    fc.constantFrom('a:', '#', '"', "'", '-', '*', 'long '.repeat(20)),
  );
  const text = fc
    .array(word, { minLength: 1 })
    .map((words) => words.join(' ').trim())
    .filter(Boolean);
  fc.assert(
    fc.property(fc.record({ description: text, examples: fc.array(text) }), (fields) => {
      expect(parse(`---\n${stringify({ ...fields })}---\n`)).toMatchObject({ ...fields });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['600', 600],
  ['90s', 90],
  ['20 Minutes', 1200],
  ['1.5h', 5400],
])('a timeout of %s is %i seconds', (written, seconds) => {
  expect(header(`timeout: ${written}`).timeout).toBe(seconds);
});

test.each(['0', '500ms', 'soon', '25h'])('a timeout of %s is refused', (written) => {
  expect(() => header(`timeout: ${written}`)).toThrow(/"timeout" must be a time/);
});
