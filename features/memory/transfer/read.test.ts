import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '#test/folders';
import { readEntries } from './read.ts';

const folder = tempFolder();
async function read(content, path = join(folder, 'file')) {
  if (content !== undefined) writeFileSync(path, content);
  const entries = [];
  for await (const entry of readEntries(path, 'UTC')) entries.push(entry);
  return entries;
}
const good = '{"id":"a","conversation":"c","role":"user","text":"hi","at":"2023-05-20"}';

test('a byte order mark, CRLF, blank lines, letter case and numeric ids are all read', async () => {
  const second = '{"ID":7,"Conversation":1,"Role":" Assistant","Text":"é\u2028é","At":null}';
  expect(await read(`\ufeff${good}\r\n\r\n  \r\n${second}`)).toMatchObject([
    { id: 'a', conversation: 'c', role: 'user', text: 'hi', at: new Date('2023-05-20'), outside: false },
    { id: '7', conversation: '1', role: 'assistant', text: 'é\u2028é', at: undefined, outside: true },
  ]);
});

test('a line longer than one read keeps its characters', async () => {
  const text = '鍵'.repeat(100_000);
  expect(await read(`${good}\n${JSON.stringify({ role: 'user', text })}\n`)).toMatchObject([{}, { text }]);
});

test.each([
  ['{"id": ', 'this is not valid JSON'],
  ['[1]', 'expected an object'],
  ['{"role":"user"}', '"text" is missing'],
  ['{"role":"user","text":5}', '"text" must be a string'],
  ['{"text":"x"}', '"role" is missing'],
  ['{"role":"cat","text":"x"}', '"role" must be "user" or "assistant"'],
  ['{"role":"user","text":"x","at":"2023-13-45"}', '"at" is not a clear date'],
  ['{"role":"user","text":"caf\xe9"}', 'this is not UTF-8 text'],
])('the bad line %s is named by its number', async (line, problem) => {
  await expect(read(Buffer.from(`${good}\n\n${line}\n${good}`, 'latin1'))).rejects.toThrow(`Line 3: ${problem}`);
});

test('what is not a file to import says so', async () => {
  await expect(read(undefined, join(folder, 'absent'))).rejects.toThrow('There is no file');
  await expect(read(undefined, folder)).rejects.toThrow('is not a file');
  await expect(read('PK\x03\x04')).rejects.toThrow('Unzip it');
  await expect(read(`[${good}, {"id":`)).rejects.toThrow('Item 2: the file ends in the middle');
  await expect(read(`[${good}, {"id" 1}]`)).rejects.toThrow('Item 2: this is not valid JSON');
  expect([await read(''), await read('[]\n')]).toEqual([[], []]);
});

test('of a ChatGPT export, what the user saw on the last branch is read', async () => {
  const node = (parent, role, parts, more = {}) => ({
    parent,
    message: { author: { role }, content: { content_type: 'text', parts }, create_time: null, ...more },
  });
  const mapping = {
    root: { parent: null, message: null },
    system: node('root', 'system', ['You are ChatGPT']),
    hidden: node('system', 'user', ['about me'], { metadata: { is_visually_hidden_from_conversation: true } }),
    abandoned: node('hidden', 'user', ['Wht is this?']),
    asked: node('hidden', 'user', [{ asset_pointer: 'file-1' }, 'What is this?'], { create_time: 1700000060.5 }),
    call: node('asked', 'assistant', ['search("fern")'], { recipient: 'browser' }),
    answer: node('call', 'assistant', ['A fern.'], { recipient: 'all' }),
  };
  const conversation = { id: 'c1', title: 'Plants', create_time: 1700000000, current_node: 'answer', mapping };
  expect(await read(`\ufeff${JSON.stringify([conversation], null, 2)}\r\n`)).toMatchObject([
    {
      id: 'asked',
      conversation: 'c1',
      title: 'Plants',
      role: 'user',
      text: 'What is this?',
      at: new Date(1700000060500),
    },
    { id: 'answer', role: 'assistant', text: 'A fern.', at: new Date(1700000000000) },
  ]);
});
