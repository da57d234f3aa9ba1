import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { text as readAll } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allowsTool, loadCatalog } from '#agent/tasks/catalog';
import { extractDocument } from '#features/evidence/documents/extract';
import { readServers, writeServer } from '#features/mcp/config-file';
import { parseEntry } from '#features/mcp/entry';
import { readEntries } from '#features/memory/transfer/read';
import { parseManifest } from '#features/stores/store-json';
import { readStored } from '#host/settings/stored';
import { isTooDeep } from '#protocol/nesting';
import { parseJsonText } from '#runtime/json-text';
import { yamlValues } from '#runtime/yaml-text';
import { installation } from '#server/installation';
import { pipedLines, readPiped } from '#terminal/piped';
import { tempFolder } from '#test/folders';
import { fuzzing } from '#test/fuzz';
import { testHome } from '#test/sayso';
import { readScenarios } from '../apps/cli/src/eval/read-scenarios.ts';
import { EXCESSES } from '../bench/input/excesses.ts';
import { understated, wordFile } from '../bench/input/office.ts';

function saved(name, content) {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return path;
}
const piped = (content) => Readable.from([Buffer.from(content)]);

const FILES = {
  'a task': ['---\ndescription: Café\n---\nOne.\nTwo.', (bytes) => loadCatalog([dirname(saved('a.md', bytes))]).tasks],
  settings: ['{\n"place": "Café"\n}', (bytes) => readStored(installation, dirname(saved('settings.json', bytes)))],
  'mcp.json': ['{\n"mcpServers": {"a": {"command": "Café"}}\n}', (bytes) => readServers(saved('mcp.json', bytes))],
  scenarios: ['- text: Café\n- text: b', (bytes) => readScenarios(saved('a.yaml', bytes))],
  'an import': [
    '{"role": "user", "text": "Café"}\n',
    async (bytes) => (await readEntries(saved('a.jsonl', bytes), 'UTC').next()).value.text,
  ],
  'standard input': ['Café\nau lait', async (bytes) => (await readPiped(piped(bytes))).trim()],
  'lines of standard input': ['Café\nau lait', async (bytes) => (await readAll(pipedLines(piped(bytes)))).trim()],
};

describe.each(Object.entries(FILES))('%s', (_, [text, read]) => {
  test('is the same with a byte-order mark, CRLF and blank lines', async () => {
    const plain = await read(text);
    expect(JSON.stringify(plain)).toContain('Café');
    expect(await read(`\ufeff\n\n${text}\n\n`.replaceAll('\n', '\r\n'))).toEqual(plain);
  });

  test.each([
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(text, 'latin1')],
  ])('in %s is refused for its encoding', (_, bytes) => expect(async () => read(bytes)).rejects.toThrow('not UTF-8'));
});

test('JSON that people write may have comments and trailing commas', () => {
  expect(FILES.settings[1]('{\n// home\n"Place": "Bern",\n}')).toEqual({ place: 'Bern' });
  expect(parseManifest('{"description": "Logs", /* none yet */ "examples": ["a",],}').examples).toEqual(['a']);
  expect(readScenarios(saved('a.json', '// mine\n[{"text": "a"},]'))).toHaveLength(1);
  expect(readScenarios(saved('a.jsonl', '// mine\n{"text": "a",}\n{"text": "b"}'))).toHaveLength(2);
});

test.each([
  ['{\n"a": "C:\\Users"}', 'line 2: a backslash must be doubled'],
  ['{“a”: 1}', 'curly quotes'],
  ["{'a': 1}", 'single quotes'],
  ['{"a": True}', 'lower case'],
  ['```json\n{}\n```', 'code fence'],
])('the slip in the JSON %j is named', (text, cause) => expect(() => parseJsonText(text, 'a.json')).toThrow(cause));

test.each([
  ['- a: 1\n\tb: 2', 'a tab in place of spaces at line 2'],
  ['a: 1\nb: 2\na: 3', '"a" is given twice at line 3'],
  [`- &a b\n${'- *a\n'.repeat(5001)}`, 'over 5000 aliases'],
])('a fault in YAML is named (%#)', (text, cause) => expect(() => yamlValues(text)).toThrow(cause));

test('scenarios may share a part through an alias, end lines with CR, and write a status in capitals', () => {
  const text = '- &usual { text: a, status: Completed }\r- { <<: *usual, text: b }';
  expect(readScenarios(saved('a.yaml', text))[1].turns).toMatchObject([{ text: 'b', status: ['completed'] }]);
});

test('a field of mcp.json counts whatever its case', () => {
  const path = saved(
    'mcp.json',
    '{"MCPServers": {"a": {"URL": "https://example.com", "Type": "SSE", "Disabled": true}}}',
  );
  expect(parseEntry(readServers(path).a, { env: process.env, base: '.', secretVariables: [] })).toMatchObject({
    disabled: true,
    link: { type: 'sse' },
  });
  writeServer({ path, name: 'b', entry: { command: 'b' } });
  expect(Object.keys(readServers(path))).toEqual(['a', 'b']);
});

const home = testHome();

test('the command refuses a request piped in as UTF-16', async () => {
  const input = Buffer.from('\ufeffwhat is 2 plus 2\r\n', 'utf16le');
  for (const args of [['ask', '-'], ['route', '-'], ['chat']]) {
    expect(await home.run(args, { input })).toMatchObject({ code: 2, stderr: expect.stringContaining('not UTF-8') });
  }
});

test('chat leaves at "exit" although its pipe stays open', async () => {
  const { child, ended } = home.start(['chat']);
  child.stdin.write('\ufeffwhat is 2 plus 2\r\nexit\r\n');
  expect(await ended).toMatchObject({ code: 0, stdout: expect.stringContaining('4') });
});

test('a line of standard input may span chunks, even within a character, but may not be endless', async () => {
  const bytes = [...Buffer.from('café\nthé')].map((byte) => Buffer.from([byte]));
  expect(await readAll(pipedLines(Readable.from(bytes)))).toBe('café\nthé');
  async function* endless() {
    for (;;) yield Buffer.alloc(65_536, 'a');
  }
  await expect(readAll(pipedLines(Readable.from(endless())))).rejects.toThrow('over 1 MiB');
  await expect(readPiped(endless())).rejects.toThrow('over 1 MiB');
});

// The benchmark has the others, which take long to make or much memory to refuse.
const QUICK = Object.entries(EXCESSES).filter(([name]) => !/Word|sheet|100 MB/.test(name));

test.each(QUICK)('%s is refused', async (_, { file, make, load, refusal }) => {
  const read = await load();
  const outcome = await (async () => read(saved(file, make())))().catch((error) => error.message);
  expect(outcome).toMatch(refusal);
});

test('a Word file is unpacked no further than the size that it declares', async () => {
  const body = `<w:p><w:r><w:t>Hello</w:t></w:r></w:p>${' '.repeat(100_000)}`;
  expect(await extractDocument('word', wordFile(body))).toMatchObject({ lines: expect.arrayContaining(['Hello']) });
  expect(await extractDocument('word', understated(wordFile(body)))).toEqual({ cause: 'damaged' });
});

test('only brackets outside strings count as nesting', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom('[', '{', ']', '"', '\\') }), fc.nat(130), (text, levels) => {
      const json = `${`[${JSON.stringify(text)},`.repeat(levels)}0${']'.repeat(levels)}`;
      expect(isTooDeep(json)).toBe(levels > 64);
    }),
    fuzzing(200),
  );
});

test('a tool pattern means what its regular expression would, and many stars do not hang it', () => {
  const of = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 6 });
  fc.assert(
    fc.property(of('a', 'b', '*'), of('a', 'b'), (pattern, name) => {
      expect(allowsTool({ tools: [pattern] }, name)).toBe(new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(name));
    }),
    fuzzing(500),
  );
  expect(allowsTool({ tools: [`${'*a'.repeat(30)}*b`] }, 'a'.repeat(64))).toBe(false);
});
