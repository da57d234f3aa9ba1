import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { tempFolder } from '#test/folders';
import { testHome } from '#test/sayso';

const home = testHome();
const memory = async (...args) => (await home.run(['memory', ...args, '--json'])).lines;

function filesWith(text) {
  return readdirSync(home.dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => readFileSync(path).includes(text));
}

test('a fact is listed, shown, corrected and forgotten, and is then in no file of the home', async () => {
  await home.run(['ask', 'remember that my password is narwhal77']);
  const [{ id }] = await memory();
  const [corrected] = await memory('correct', id.slice(0, 8), 'my password is narwhal78');
  const [{ links }] = await memory('show', corrected.id);
  expect(links.find(({ type }) => type === 'replaces').node).toMatchObject({ id, text: 'my password is narwhal77' });
  expect(filesWith('narwhal')).not.toEqual([]);

  expect(await memory('forget', corrected.id)).toMatchObject([{ facts: 2, messages: 2 }]);
  expect(filesWith('narwhal')).toEqual([]);
  expect(await memory('list')).toEqual([]);
});

test('what is forgotten by voice leaves the files when the host stops, at the latest', async () => {
  await home.run(['ask', 'remember that my locker code is ocelot19']);
  await home.run(['ask', 'forget my locker code']);
  await home.stop();
  expect(filesWith('ocelot')).toEqual([]);
});

test('an import is searched and exported, and what is forgotten of it does not come back under another id', async () => {
  const texts = ['We hired a narrowboat on the Llangollen canal.', 'I baked rye bread.'];
  const lines = (prefix) =>
    texts.map((text, n) =>
      JSON.stringify({ id: prefix + n, conversation: 'c', role: 'user', text, at: '2024-05-01T10:00:00Z' }),
    );
  const load = (prefix) => home.run(['memory', 'import', '-', '--json'], { input: lines(prefix).join('\n') });
  expect(await load('a')).toMatchObject({ lines: [{ messages: 2 }], stderr: expect.stringContaining('Indexing') });
  const [found] = await memory('search', 'narrowboat', '--limit', '1', '--at', '2024-06-01');
  expect(found).toMatchObject({ externalId: 'a0', kind: 'message', text: texts[0] });

  await memory('forget', found.id);
  expect((await load('b')).lines).toEqual([{ messages: 1, facts: 0, skipped: 1 }]);
  expect((await memory('export')).filter(({ conversation }) => conversation === 'c').map(({ id }) => id)).toEqual([
    'a1',
    'b1',
  ]);
});

const spools = () => readdirSync(home.dir).filter((name) => name.startsWith('.import'));

test('an export of several pages is whole, and one that is killed leaves nothing in the temporary folder', async () => {
  const lines = [1, 2, 3, 4].map((id) => JSON.stringify({ id, role: 'user', text: `${id} `.padEnd(900_000, 'x') }));
  await home.run(['memory', 'import', '-', '--session', 'long'], { input: lines.join('\n') });
  expect((await memory('export', '--session', 'long')).map(({ id }) => id)).toEqual(['1', '2', '3', '4']);

  const TMPDIR = tempFolder();
  const { child, ended } = home.start(['memory', 'export', '--session', 'long'], { TMPDIR });
  await once(child.stdout, 'readable');
  child.kill('SIGKILL');
  await ended;
  expect(readdirSync(TMPDIR).filter((name) => name.startsWith('sayso'))).toEqual([]);
});

test.each([
  ['one endless line', 'x'.repeat(2 ** 16), /Line 1: it is larger than 64 MB/],
  ['endless bad lines', 'y\n'.repeat(2 ** 12), /Line 1: this is not valid JSON/],
])('an import of %s is refused as it arrives', async (_what, chunk, message) => {
  const { child, ended } = home.start(['memory', 'import', '-']);
  const endless = new Readable({ read: () => void endless.push(chunk) });
  endless.pipe(child.stdin.on('error', () => endless.destroy()));
  expect(await ended).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  expect(spools()).toEqual([]);
});

test.each(['SIGTERM', 'SIGHUP', 'SIGKILL'])('piped text does not outlast an import that gets %s', async (signal) => {
  const { child, ended } = home.start(['memory', 'import', '-']);
  child.stdin.write('{"role":"user","text":"a secret"}\n');
  await vi.waitUntil(() => spools().length > 0, { timeout: 60_000 });
  child.kill(signal);
  await ended;
  expect([child.signalCode, spools().length]).toEqual([signal, signal === 'SIGKILL' ? 1 : 0]);
  if (signal !== 'SIGKILL') return;
  await home.stop();
  await memory('list');
  await vi.waitFor(() => expect(spools()).toEqual([]), { timeout: 60_000 });
});

test.each([
  [['import', 'missing.jsonl'], /missing\.jsonl/],
  [['export', 'package.json'], /already exists/],
  [['show', 'ffffffff'], /No memory's id starts with/],
  [['search', 'key', '--at', 'soon'], /"soon" of --at is invalid/],
  [['list', '--session', 'nowhere'], /no session "nowhere"/],
])('memory %j is wrong usage', async (args, message) => {
  expect(await home.run(['memory', ...args])).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});
