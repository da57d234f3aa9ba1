import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { paginate } from '#agent/tools/pages';
import { tempFolder } from '#test/folders';
import { readServers, writeServer } from './config-file.ts';
import { parseEntry, targetOf } from './entry.ts';
import { inputOf } from './input.ts';
import { prefixOf, toolNames } from './names.ts';

const around = (env = {}, base = '.') => ({ env, base, secretVariables: ['OPENAI_API_KEY'] });

function saved(content: string | Buffer): string {
  const path = join(tempFolder(), 'mcp.json');
  writeFileSync(path, content);
  return path;
}

test('a file with a byte order mark, comments and trailing commas is read, and an edit keeps its comments', () => {
  const path = saved('\ufeff// mine\r\n{"servers": {"a": {"command": "x",},},}');
  writeServer({ path, name: 'b', entry: { url: 'http://b' } });
  expect(readServers(path)).toEqual({ a: { command: 'x' }, b: { url: 'http://b' } });
  expect(readFileSync(path, 'utf8')).toContain('// mine');
  expect(readServers(saved(''))).toEqual({});
});

test.each([
  ['{“mcpServers”: {}}', 'curly quotes'],
  ['{"notes": {"command": "x"}}', 'must have the form'],
  [Buffer.from('\ufeff{}', 'utf16le'), 'not UTF-8'],
])('a file that cannot be used names the cause', (content, cause) => {
  expect(() => readServers(saved(content))).toThrow(cause);
});

test("an entry takes variables from the environment, but not Sayso's keys, and is shown without its own", () => {
  const using = (name: string) => ({ url: 'https://a.example/s3cret', headers: { key: `$\{${name}}` } });
  const env = { MINE: 'value', OPENAI_API_KEY: 'key' };
  const { link } = parseEntry(using('MINE'), around(env));
  expect([link, targetOf(link)]).toMatchObject([{ headers: { key: 'value' } }, 'https://a.example']);
  expect(() => parseEntry(using('OPENAI_API_KEY'), around(env))).toThrow("Sayso's own keys");
  expect(() => parseEntry(using('UNSET'), around(env))).toThrow('UNSET was not set');
});

test('any names become distinct ones that every provider takes', () => {
  expect(toolNames('notes', ['add', 'a.b', 'a_b'])).toEqual([
    'notes__add',
    expect.stringMatching(/^notes__a_b-/),
    'notes__a_b',
  ]);
  const name = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 90, size: 'max' }),
    fc.stringMatching(/^[a_. ]{0,4}$/),
  );
  const property = fc.property(name, fc.uniqueArray(name), (server, tools) => {
    const names = toolNames(server, tools);
    expect(new Set(names).size).toBe(tools.length);
    for (const made of names) expect(made).toMatch(/^[a-z][\w-]{0,63}$/i);
    expect(`${prefixOf(server)}_`).not.toContain('__');
  });
  fc.assert(property, { seed: 4 });
});

test("a model sees the server's own schema, and arguments are checked against it and left unchanged", () => {
  const schema = {
    type: 'object',
    properties: { id: { $ref: '#/$defs/id' }, size: { type: 'integer', default: 1, description: 'How many' } },
    required: ['id'],
    additionalProperties: false,
    $defs: { id: { type: 'string', pattern: '^n' } },
  };
  const input = inputOf(schema);
  expect(z.toJSONSchema(input, { io: 'input' })).toEqual({ ...schema, $schema: expect.any(String) });
  expect(input.parse({ id: 'n1' })).toEqual({ id: 'n1' });
  expect([{}, { id: 'x' }, { id: 'n', more: 1 }, null].filter((bad) => input.safeParse(bad).success)).toEqual([]);
});

test.each([
  {},
  { anyOf: [{ properties: { a: { type: 'array' } } }, true] },
  { $ref: '#/definitions/nothing' },
  { type: 'object', properties: { a: { pattern: '(' }, b: { $ref: '#' } }, required: true },
])('the odd schema %j still gives a usable tool', (schema) => {
  const input = inputOf(schema);
  const shown = z.toJSONSchema(input, { io: 'input' });
  expect([shown.type, shown.anyOf, shown.$ref]).toEqual(['object', undefined, undefined]);
  expect(input.safeParse({ a: 'x' }).success).toBe(true);
});

test('pages join to the whole text, fit their budget and split no character', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\n', '"', '😀', '語', '\u0001'), maxLength: 500, size: 'max' });
  const property = fc.property(text, fc.integer({ min: 20, max: 200 }), (whole, bytes) => {
    const pages = paginate(whole, bytes);
    expect(pages.join('')).toBe(whole);
    expect(pages.filter((page) => Buffer.byteLength(JSON.stringify(page)) > bytes || !page.isWellFormed())).toEqual([]);
  });
  fc.assert(property, { seed: 4 });
});

test("an editor's variables and envFile are read, and the entry's own env wins", () => {
  const base = tempFolder();
  writeFileSync(join(base, '.env'), '# keys\nNOTES_KEY="from file"\nMODE=file\n');
  const variable = (name: string) => `\${${name}}`;
  const entry = { command: `${variable('userHome')}${variable('/')}notes`, envFile: '.env', env: { MODE: 'own' } };
  expect(parseEntry(entry, around({}, base)).link).toMatchObject({
    command: join(homedir(), 'notes'),
    env: { NOTES_KEY: 'from file', MODE: 'own' },
  });
  expect(() => parseEntry({ ...entry, envFile: 'absent' }, around({}, base))).toThrow(/absent cannot be read/);
  expect(() => parseEntry({ command: variable('workspaceFolder') }, around())).toThrow('Only an editor');
});
