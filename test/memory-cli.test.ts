import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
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
  await vi.waitFor(() => expect(filesWith('narwhal')).not.toEqual([]));

  expect(await memory('forget', corrected.id)).toMatchObject([{ facts: 2, messages: 2 }]);
  await vi.waitFor(() => expect(filesWith('narwhal')).toEqual([]), { timeout: 90_000, interval: 2000 });
  expect(await memory('list')).toEqual([]);
});

test.each([
  [['show', 'ffffffff'], /No memory's id starts with/],
  [['search', 'key', '--at', 'soon'], /"soon" of --at is invalid/],
  [['list', '--session', 'nowhere'], /no session "nowhere"/],
])('memory %j is wrong usage', async (args, message) => {
  expect(await home.run(['memory', ...args])).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});
