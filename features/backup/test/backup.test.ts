import { randomBytes, randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import fc from 'fast-check';
import { sql } from 'kysely';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { openDatabase } from '#db/database';
import { deferred } from '#runtime/promises';
import { overridesFrom, saveSettings } from '#server/installation';
import { archiveOf, entriesOf, overdue } from '#test/backups';
import { databaseKinds, newDatabaseLocation } from '#test/databases';
import { tempFolder } from '#test/folders';
import { calling, testHost } from '#test/host';
import { testHome } from '#test/sayso';
import { checkBackup } from '../read.ts';

const ERRANDS = '---\ndescription: Run errands\ntools: [post]\n---\nDo it.';
const LONG = { timeout: 120_000 };

const ok = async (home, ...args) => {
  const run = await home.run([...args, '--json']);
  expect(run.code, run.stderr).toBe(0);
  return run.lines;
};

let source;
let backup;
let unfinished;

beforeAll(async () => {
  const [started, released] = [deferred(), deferred()];
  const post = {
    kind: 'external',
    name: 'post',
    description: 'Posts a letter.',
    effect: 'change',
    input: z.object({}),
    async run() {
      started.resolve();
      await released.promise;
      return { say: 'Posted.' };
    },
  };
  source = await testHost('embedded', [post]);
  const { host, script, ask, writeTask } = source;
  const { home } = host;
  script({ execute: [calling('post', {}), 'Done.'] });
  writeTask('errands', ERRANDS);
  for (const text of [
    'add oat milk to my shopping list',
    'remember that my locker code is 4711',
    'set a timer for 2 hours',
  ]) {
    expect((await ask(text)).status).toBe('completed');
  }
  await host.memory.learn();

  const elsewhere = tempFolder();
  writeFileSync(join(elsewhere, 'brevity.md'), 'Be brief.');
  symlinkSync(elsewhere, join(home, 'instructions'));
  symlinkSync(elsewhere, join(elsewhere, 'loop'));
  writeFileSync(join(home, 'secrets.json'), '{"braveKey": "k", "databaseUrl": "postgres://127.0.0.1:1/source"}');
  writeFileSync(join(home, 'large ünï.bin'), randomBytes(5_000_000), { mode: 0o755 });
  for (const name of ['host.log', 'host.log.1', 'backups/old', 'evidence/index/a', 'cache/a']) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), 'dispensable');
  }

  const asking = ask('post the letter', { task: 'errands', allow: ['post'] });
  await started.promise;
  const { path } = await host.handlersFor(overridesFrom({}))['local.backup.create']({ path: tempFolder() });
  released.resolve();
  unfinished = await asking;

  const entries = overdue(await entriesOf(path), 'timers', 'ends_at');
  backup = { path, later: await archiveOf({ ...entries, 'home/large ünï.bin': '' }) };
  await ask('cancel the timer');
});

test('a backup is one private file, without what can be made again', async () => {
  expect(statSync(backup.path).mode & 0o777).toBe(0o600);
  expect(readdirSync(dirname(backup.path))).toHaveLength(1);
  expect(Object.keys(await entriesOf(backup.path)).filter((name) => name.startsWith('home/'))).toEqual([
    'home/instructions/brevity.md',
    'home/large ünï.bin',
    'home/secrets.json',
    'home/tasks/errands.md',
  ]);
  expect(existsSync(join(source.host.home, 'scratch.tmp'))).toBe(false);
  expect(unfinished.status).toBe('completed');
});

test('a backup overwrites nothing, and makes no folder', async () => {
  const create = source.host.handlersFor(overridesFrom({}))['local.backup.create'];
  await expect(create({ path: backup.path })).rejects.toThrow(/exists already/);
  await expect(create({ path: join(tempFolder(), 'no', 'file') })).rejects.toThrow(/no folder/);
});

describe('a backup that is refused', () => {
  test('cut off or changed anywhere', async () => {
    const bytes = readFileSync(backup.later);
    const path = join(tempFolder(), 'bad');
    const unzip = promisify(gunzip);
    const anywhere = fc.integer({ min: 0, max: bytes.length - 1 });
    await fc.assert(
      fc.asyncProperty(anywhere, fc.boolean(), async (at, isCut) => {
        const changed = isCut ? bytes.subarray(0, at) : bytes.with(at, bytes[at] ^ 0xff);
        // There is more than one way to compress a run of zeros.
        fc.pre(isCut || !(await unzip(changed).catch(() => undefined))?.equals(await unzip(bytes)));
        writeFileSync(path, changed);
        await expect(checkBackup({ path })).rejects.toMatchObject({ code: 'refused' });
      }),
      { seed: 9, numRuns: 30, examples: [0, bytes.length - 1].map((at) => [at, true]) },
    );
  });

  test('from a newer version, with an entry missing, or with a path that leaves the home', async () => {
    const entries = await entriesOf(backup.later);
    const manifest = JSON.parse(entries['manifest.json']);
    const { 'home/secrets.json': _, ...fewer } = entries;
    for (const [changed, why] of [
      [{ ...entries, 'manifest.json': JSON.stringify({ ...manifest, migrations: ['9999-future'] }) }, /newer version/],
      [{ ...entries, 'manifest.json': '{"format": 2}' }, /newer version/],
      [fewer, /missing/],
      [{ 'manifest.json': entries['manifest.json'], 'home/../out': '', end: '2' }, /does not belong/],
    ]) {
      await expect(checkBackup({ path: await archiveOf(changed) })).rejects.toThrow(why);
    }
  });

  test('leaves the home as it was', async () => {
    const home = testHome();
    const path = join(tempFolder(), 'cut');
    writeFileSync(path, readFileSync(backup.path).subarray(0, -100_000));
    expect(await home.run(['restore', path])).toMatchObject({ code: 1, stderr: expect.stringMatching(/cut off/) });
    expect(readdirSync(home.dir)).toEqual([]);
  });
});

describe('a restored home', () => {
  const home = testHome();
  let restored;
  beforeAll(async () => {
    mkdirSync(join(home.dir, 'db'));
    writeFileSync(join(home.dir, 'db', 'damaged'), 'precious');
    writeFileSync(join(home.dir, 'settings.json'), '{"settingOfANewerVersion": 1}');
    [restored] = await ok(home, 'restore', backup.later);
  });

  test('keeps what it replaced, even a database that does not open', async () => {
    const [file, folder] = restored.kept;
    expect((await entriesOf(file))['home/settings.json']).toContain('settingOfANewerVersion');
    expect(readFileSync(join(folder, 'db', 'damaged'), 'utf8')).toBe('precious');
  });

  test('ends the turn that was running, and holds its call uncertain', async () => {
    expect(restored.endedTurns).toBe(1);
    const receipts = await ok(home, 'receipts');
    expect(receipts.filter(({ tool }) => tool === 'post')).toMatchObject([{ status: 'uncertain' }]);
    expect((await home.run(['history'])).stdout).toContain('not resumed');
  });

  test('rings no timer that ran out in the meantime', async () => {
    expect((await ok(home, 'ask', 'how long is left on the timer'))[0].reply).toMatch(/no timer/i);
  });

  test("has the files, the keys and the memory, but neither its source's id nor its database address", async () => {
    const read = (dir, name) => readFileSync(join(dir, name), 'utf8');
    expect(read(home.dir, 'tasks/errands.md')).toBe(ERRANDS);
    expect(JSON.parse(read(home.dir, 'secrets.json'))).toEqual({ braveKey: 'k' });
    expect(read(home.dir, 'host-id')).not.toBe(read(source.host.home, 'host-id'));
    expect((await ok(home, 'memory', 'search', 'how do I open my locker'))[0].text).toContain('4711');
  });

  test.runIf(databaseKinds.includes('server'))('moves to a server and back', async () => {
    const location = await newDatabaseLocation('server');
    const [{ path: there }] = await ok(home, 'backup');
    await ok(home, 'config', 'set', 'databaseUrl', location.url);
    expect(await ok(home, 'restore', there)).toMatchObject([{ database: 'server' }]);
    await ok(home, 'ask', 'add lentils to my shopping list');
    const [{ path: back }] = await ok(home, 'backup');

    const other = testHome({ SAYSO_DATABASE_URL: location.url });
    const db = await openDatabase(location);
    await sql`insert into hosts values (${randomUUID()}, now() + interval '1 hour')`.execute(db);
    await db.destroy();
    expect((await other.run(['restore', there])).stderr).toContain('Another host is using');

    await ok(home, 'config', 'unset', 'databaseUrl');
    expect(await ok(home, 'restore', back)).toMatchObject([{ database: 'embedded' }]);
    expect((await ok(home, 'ask', "what's on my shopping list"))[0].reply).toMatch(/oat milk.*lentils/);
  });

  test('starts no host after a restore that was interrupted', async () => {
    await home.stop();
    writeFileSync(join(home.dir, 'restoring'), '');
    expect(await home.run(['history'])).toMatchObject({ code: 5, stderr: expect.stringMatching(/was interrupted/) });
  });
});

test('retention erases old history and automatic backups, and keeps facts, the ledger and what is recent', async () => {
  const { host, ask } = source;
  const { db, home } = host;
  await sql`update messages set at = now() - interval '40 days'`.execute(db);
  await ask('add rice to my pantry list');
  const backups = ['before-update-1', 'before-update-2', 'backup-1'].map((name) => `${name}.sayso.tar.gz`);
  for (const name of backups) writeFileSync(join(home, 'backups', name), '');
  for (const name of [backups[0], backups[2]]) utimesSync(join(home, 'backups', name), 0, 0);

  saveSettings(home, overridesFrom({}), { retentionDays: '30', databaseUrl: null });
  host.events.emit({ type: 'changed', what: 'settings' });
  await vi.waitFor(() => expect(host.isBusy()).toBe(false), LONG);

  const all = async (table) => JSON.stringify((await sql`select * from ${sql.table(table)}`.execute(db)).rows);
  for (const table of ['messages', 'traces', 'steps', 'receipt_texts', 'conversations'])
    expect(await all(table)).not.toMatch(/oat milk|4711/);
  expect(await all('messages')).toContain('rice');
  expect(await all('facts')).toContain('4711');
  expect(await all('list_items')).toContain('oat milk');
  expect(await all('receipts')).toContain('memory_save');
  expect(await all('memory_tombstones')).toBe('[]');
  expect(readdirSync(join(home, 'backups')).sort()).toEqual([backups[2], backups[1], 'old']);
});
