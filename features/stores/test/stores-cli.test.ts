import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { databaseKinds, newDatabaseLocation } from '#test/databases';
import { tempFolder } from '#test/folders';
import { testHome } from '#test/sayso';

const home = testHome();
const folder = tempFolder();
const dir = join(folder, 'Reading Log');
const store = (...args) => home.run(['store', ...args, '--json']);

test('a new Store passes, is published only with approval, and answers after a restart', async () => {
  expect((await store('new', dir)).lines).toMatchObject([{ name: 'reading-log' }]);
  expect(await store('new', dir)).toMatchObject({ code: 2 });
  expect(await store('test', dir)).toMatchObject({ code: 0, lines: [{ passed: true }] });
  expect(await store('publish', dir)).toMatchObject({ code: 4, lines: [] });
  expect(await store('publish', dir, '--yes')).toMatchObject({
    code: 0,
    lines: [{ name: 'reading-log', revision: 1 }],
  });
  await home.stop();
  expect((await store('list')).lines).toMatchObject([{ name: 'reading-log', revision: 1, state: 'live' }]);
  expect((await home.run(['ask', 'add Dune to reading log'])).stdout).toBe('Added Dune.\n');
});

test('a Store answers to the words of its folder, in a phrase and in a command', async () => {
  await store('new', join(folder, '2027 Goals'));
  await store('publish', join(folder, '2027 Goals'), '--yes');
  expect((await home.run(['ask', 'add Spanish to 2027 goals'])).stdout).toBe('Added Spanish.\n');
  expect(await store('remove', '2027 Goals')).toMatchObject({ code: 0 });
});

test('an edit from another folder is refused until it names what it replaces', async () => {
  const copy = join(folder, 'copy', 'reading-log');
  await store('export', 'reading-log', copy);
  expect(await store('publish', copy, '--yes')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--replaces 1'),
  });
  expect((await store('publish', copy, '--yes', '--replaces', '1')).lines).toMatchObject([{ revision: 2 }]);
  expect((await store('rollback', 'reading-log')).lines).toMatchObject([{ revision: 1 }]);
  appendFileSync(join(copy, 'store.ts'), 'oops(');
  expect(await store('publish', copy, '--yes')).toMatchObject({ code: 1, lines: [{ passed: false }] });
});

test('an export installs after a removal, and finds the data that was kept', async () => {
  const file = join(folder, 'log.json');
  await store('export', 'reading-log', file);
  await store('remove', 'reading-log');
  expect(await store('install', file, '--yes')).toMatchObject({ code: 0, stderr: expect.stringContaining('passed') });
  expect((await store('call', 'reading-log', 'list')).lines).toMatchObject([{ result: { say: 'Dune.' } }]);
});

test('dev makes each save live', async () => {
  const draft = join(folder, 'draft');
  await store('new', draft);
  const { child, ended } = home.start(['store', 'dev', draft]);
  const says = (words) =>
    vi.waitFor(async () => expect((await store('call', 'draft', 'list')).stdout).toContain(words), 120_000);
  try {
    await says('Nothing yet.');
    const source = join(draft, 'store.ts');
    writeFileSync(source, readFileSync(source, 'utf8').replace('Nothing yet.', 'Still empty.'));
    await says('Still empty.');
  } finally {
    child.kill('SIGINT');
  }
  expect((await ended).code).toBe(0);
});

test.runIf(databaseKinds.includes('server'))("another host on the server picks up a Store's commands", async () => {
  const { url } = await newDatabaseLocation('server');
  const [one, other] = [testHome({ SAYSO_DATABASE_URL: url }), testHome({ SAYSO_DATABASE_URL: url })];
  await other.run(['store', 'list']);
  await one.run(['store', 'publish', dir, '--yes']);
  const route = async () => (await other.run(['route', 'add Dune to reading log', '--json'])).lines;
  await vi.waitFor(async () => expect(await route()).toMatchObject([{ task: 'reading-log' }]), 120_000);
  await Promise.all([one.stop(), other.stop()]);
});
