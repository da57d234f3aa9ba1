import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { databaseKinds, newDatabaseLocation } from '#test/databases';
import { tempFolder } from '#test/folders';
import { testHome } from '#test/sayso';
import { readArchive } from '../archive.ts';
import { textOf } from '../read.ts';

// The home of an earlier version, which knows a locker code. Opening it makes a `before-update` backup.
const unpacked = tempFolder();
const home = testHome();
home.dir = home.env.SAYSO_HOME = join(unpacked, 'home');
const ownBackup = join(unpacked, 'backup.sayso.tar.gz');
const inBackups = (name = '') => join(home.dir, 'backups', name);

beforeAll(() => {
  const input = brotliDecompressSync(readFileSync(packagePath('test/fixtures/homes/0.1.tar.br')));
  execFileSync('tar', ['-x', '-o', '-f', '-', '-C', unpacked], { input });
});
afterAll(() => home.stop());

async function said(...args) {
  const { code, stdout, stderr } = await home.run(args);
  expect(code, stderr).toBe(0);
  return stdout;
}

async function contentsOf(path) {
  const entries = {};
  for await (const entry of readArchive(path)) {
    const name = entry.name.replace(/\/\d+\.json$/, '');
    entries[name] = (entries[name] ?? '') + (await textOf(entry));
  }
  return entries;
}

const filesWith = (text) =>
  readdirSync(home.dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => readFileSync(path).includes(text));

const rewritten = join(unpacked, 'rewritten');
let automatic;

test('forgotten text leaves an automatic backup by itself, and the backup keeps its version, its date and all else', async () => {
  await said('memory', 'list');
  automatic = inBackups(readdirSync(inBackups())[0]);
  const [before, { mtime }] = [await contentsOf(automatic), statSync(automatic)];
  expect(JSON.stringify(before)).toContain('locker code');

  expect(await said('ask', 'forget my locker code')).toContain("I can't reach backups and exports that you made");
  await vi.waitFor(async () => expect(JSON.stringify(await contentsOf(automatic))).not.toContain('locker code'), {
    timeout: 150_000,
    interval: 500,
  });
  const after = await contentsOf(automatic);
  const outline = (entries) => ({ ...JSON.parse(entries['manifest.json']), sequences: undefined });
  expect(outline(after)).toEqual(outline(before));
  const changed = Object.keys(before).filter((name) => after[name] !== before[name]);
  const holdsWords = /^(manifest\.json|end|database\/(facts|entities|memory_\w+|messages|receipt_texts|traces|steps))$/;
  expect(changed.filter((name) => !holdsWords.test(name))).toEqual([]);
  expect(after['database/facts']).toContain('short answers');
  expect(statSync(automatic)).toMatchObject({ mtime, mode: 0o100600 });
});

test('an automatic backup that cannot be rewritten is left as it is, and named', async () => {
  const damaged = inBackups('before-update-damaged.sayso.tar.gz');
  writeFileSync(damaged, 'not a backup');
  await said('ask', 'remember that my bike lock code is ocelot19');
  expect(await said('ask', 'forget my bike lock code')).toContain('before-update-damaged.sayso.tar.gz');
  expect((await home.run(['memory', 'scrub'])).stderr).toContain('before-update-damaged');
  expect(readFileSync(damaged, 'utf8')).toBe('not a backup');
  rmSync(damaged);
});

test("restoring the user's own earlier backup brings nothing forgotten back, even after the database was lost", async () => {
  await home.stop();
  rmSync(join(home.dir, 'db'), { recursive: true });
  // After a restore a host looks through every automatic backup again, which the tests below have no need of.
  renameSync(automatic, rewritten);
  expect(await said('restore', ownBackup)).toContain('stays forgotten');
  rmSync(inBackups(), { recursive: true });
  expect(filesWith('locker code')).toEqual([]);
  expect(await said('memory', 'list')).toMatch(/^(?!.*locker).*short answers/s);
  expect(await said('history')).toMatch(/^(?!.*locker).*oat milk/s);
});

test('what the user asked to have remembered again survives a backup and a restore', async () => {
  await said('ask', 'remember that my locker code is 4711');
  const path = join(tempFolder(), 'later');
  await said('backup', path);
  await said('restore', path);
  expect(await said('memory', 'list')).toContain('locker code is 4711');
});

test('a rewritten backup restores', async () => {
  await home.stop();
  if (databaseKinds.includes('server')) home.env.SAYSO_DATABASE_URL = (await newDatabaseLocation('server')).url;
  await said('restore', rewritten);
  rmSync(inBackups(), { recursive: true });
  expect(await said('history')).toMatch(/^(?!.*locker).*oat milk/s);
  await said('ask', 'remember that my bike is green');
  await home.stop();
});
