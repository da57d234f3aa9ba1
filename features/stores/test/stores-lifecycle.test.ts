import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { deferred } from '#runtime/promises';
import { databaseKinds, testDatabase } from '#test/databases';
import { tempFolder } from '#test/folders';
import { bareStores, install, storeFiles, tested } from '../../../bench/stores/bare.ts';
import { killRepeatedly } from '../../../bench/stores/kills.ts';
import { ledger } from '../../../bench/stores/ledger.ts';
import { describeTest } from '../report.ts';
import { createSandbox } from '../sandbox/sandbox.ts';

const GET = `get: query({ description: 'Get', input: { key: s.string() }, run: ({ key }, { data }) => data.get(key) })`;
const SET = `set: action({ description: 'Set', input: { key: s.string(), value: s.number() }, run: ({ key, value }, { data }) => data.set(key, value) })`;
const keeper = (more = '', manifest = {}) => storeFiles(`functions: { ${GET}, ${SET} }, ${more}`, manifest);

describe.each(databaseKinds)('on the %s database', (kind) => {
  let db;
  let stores;
  const opened = [];
  const anotherHost = async (parts = {}) => opened[opened.push(await bareStores(db, parts)) - 1];
  const call = (store, name, input = {}, host = stores) => host.call({ store, name, input });
  const summary = (name, host = stores) => host.list().find((store) => store.name === name);

  beforeAll(async () => {
    db = await testDatabase(kind);
    stores = await anotherHost();
  });
  afterAll(() => Promise.all(opened.map((host) => host.close())));

  test('publishing, joining start-up and activating are separate steps', async () => {
    await (await tested(stores, 'steps', keeper()))({ join: false, activate: false });
    await expect(call('steps', 'get', { key: 'a' })).rejects.toThrow('steps is not live');
    await stores.activate({ name: 'steps' });
    await call('steps', 'set', { key: 'a', value: 1 });
    expect(summary('steps', await anotherHost()).state).toBe('published');
    await stores.join({ name: 'steps', joins: true });
    expect(await call('steps', 'get', { key: 'a' }, await anotherHost())).toBe(1);
  });

  test('publishing needs a receipt, the revision that it replaces, and approval of each new grant', async () => {
    const publication = { testId: crypto.randomUUID(), replaces: null };
    await expect(stores.publish(publication)).rejects.toThrow('not the receipt of a test that passed');
    await install(stores, 'guarded', keeper('', { grants: { memory: true } }));
    const files = keeper('', { grants: { memory: true, fetch: ['api.example.com'] } });
    const { id: testId, plan } = await stores.test({ name: 'guarded', files, basedOn: 1 });
    expect(plan.newGrants).toEqual(['exchange data with api.example.com']);
    await expect(stores.publish({ testId, replaces: 1 })).rejects.toThrow(
      'approval to exchange data with api.example.com',
    );
    await install(stores, 'guarded', keeper());
    const stale = stores.publish({ testId, replaces: 1, approved: plan.newGrants });
    await expect(stale).rejects.toThrow('is at revision 2, and this is an edit of revision 1');
  });

  test('a failed test has no receipt, and says where it failed', async () => {
    const files = storeFiles(
      `functions: { boom: action({ description: 'Boom',\nrun() { console.log('here'); null.x; } }) }`,
      {},
      {
        'store.test.ts': `import { expect, test } from 'sayso/test';\ntest('calls', ({ call }) => call('boom'));\ntest('adds', async () => expect(1 + 1).toBe(3));`,
      },
    );
    const failed = await stores.test({ name: 'failing', files, basedOn: null });
    expect(describeTest(failed)).toMatch(
      /FAIL {2}calls\n.*\(store\.ts:4\)\n +here\nFAIL {2}adds\n +Expected 2 to be 3\. \(store\.test\.ts:3\)/,
    );
    await expect(stores.publish({ testId: failed.id, replaces: null })).rejects.toThrow('not the receipt');
  });

  test('a migration is tried on a copy of the data, and a rollback returns to the data from before it', async () => {
    await install(stores, 'money', keeper());
    await call('money', 'set', { key: 'sum', value: 5 });
    const picky = keeper(`migrations: [(data) => { if (data.get('sum')) throw new Error('Not that.'); }]`);
    const { checks } = await stores.test({ name: 'money', files: picky, basedOn: 1 });
    expect(checks.filter(({ passed }) => !passed)).toMatchObject([{ name: 'migrates a copy of the current data' }]);

    const publish = await tested(
      stores,
      'money',
      keeper(`migrations: [(data) => data.set('sum', (data.get('sum') ?? 0) * 100)]`),
    );
    expect(await call('money', 'get', { key: 'sum' })).toBe(5);
    await publish();
    expect(await call('money', 'get', { key: 'sum' })).toBe(500);
    await call('money', 'set', { key: 'sum', value: 700 });
    await expect(install(stores, 'money', keeper())).rejects.toThrow('has had 1 migrations');

    expect((await stores.rollback('money')).say).toContain('shelves what was entered since');
    expect(await call('money', 'get', { key: 'sum' })).toBe(5);
    await stores.activate({ name: 'money' });
    expect(await call('money', 'get', { key: 'sum' })).toBe(700);
    await stores.rollback('money');
    await call('money', 'set', { key: 'sum', value: 6 });
    await expect(stores.activate({ name: 'money' })).rejects.toThrow('"sum", and the same keys have been changed');
    expect(await call('money', 'get', { key: 'sum' })).toBe(6);
    await stores.activate({ name: 'money', prefer: 'current' });
    expect(await call('money', 'get', { key: 'sum' })).toBe(600);
  });

  describe('what was entered after a migration that is rolled back', () => {
    const times = (...factors) =>
      storeFiles(`migrations: [${factors.map((factor) => `(data) => data.list().forEach(({ key, value }) => data.set(key, value * ${factor}))`)}],
      functions: { ${SET}, all: query({ description: 'All', run: (_, { data }) => data.list().map(({ key, value }) => key + value).join(' ') }),
        drop: action({ description: 'Drop', input: { key: s.string() }, run: ({ key }, { data }) => data.delete(key) }) }`);

    test('comes back with a repaired revision, beside what was entered meanwhile, however often it is rolled back', async () => {
      const set = (key, value) => call('shelf', 'set', { key, value });
      await install(stores, 'shelf', times());
      await set('a', 1);
      await set('z', 9);
      await install(stores, 'shelf', times(10));
      await set('b', 20);
      await call('shelf', 'drop', { key: 'z' });
      await install(stores, 'shelf', times(10, 10));
      await set('c', 300);
      await stores.activate({ name: 'shelf', revision: 1 });
      await set('d', 4);
      await install(stores, 'shelf', times(10, 10));
      expect(await call('shelf', 'all')).toBe('a100 b200 c300 d400');
      await stores.rollback('shelf');
      await set('e', 5);
      expect(await call('shelf', 'all')).toBe('a1 d4 e5 z9');
      await stores.activate({ name: 'shelf' });
      expect(await call('shelf', 'all')).toBe('a100 b200 c300 d400 e500');
    });

    test('is neither dropped nor mixed in unasked when the migration has been rewritten', async () => {
      await install(stores, 'redo', times());
      await call('redo', 'set', { key: 'a', value: 1 });
      await install(stores, 'redo', times(1000));
      await call('redo', 'set', { key: 'b', value: 200 });
      await stores.rollback('redo');
      const publish = await tested(stores, 'redo', times(100));
      await expect(publish()).rejects.toThrow('"b", and its migration has been rewritten');
      await publish({ prefer: 'shelved' });
      expect(await call('redo', 'all')).toBe('a100 b200');
    });
  });

  test('a failed activation leaves the old revision and its data, and a failed recovery is reported', async () => {
    await install(stores, 'fragile', keeper());
    const migration = `migrations: [(data) => { const sum = data.get('sum'); data.set('sum', 0); if (sum) throw new Error('No'); }]`;
    const publish = await tested(stores, 'fragile', keeper(migration));
    await publish({ activate: false });
    const republish = await tested(stores, 'fragile', keeper(migration));
    await call('fragile', 'set', { key: 'sum', value: 5 });
    await expect(republish()).rejects.toThrow('could not be activated: No. Revision 1 is still live, with its data.');
    expect(summary('fragile')).toMatchObject({ revision: 1, latest: 2 });
    expect(await call('fragile', 'get', { key: 'sum' })).toBe(5);

    const sandbox = createSandbox();
    const broken = await anotherHost({ sandbox });
    await sandbox.close();
    await expect(broken.activate({ name: 'fragile' })).rejects.toThrow('Revision 1 could not be recovered either');
    expect(summary('fragile', broken).state).toBe('set-aside');
  });

  test('start-up sets a broken member aside, and activation does not start a Store again', async () => {
    const starter = keeper(
      `start({ data, parameters }) {
      if (parameters.broken) throw new Error('Bad parameter.');
      data.set('starts', (data.get('starts') ?? 0) + 1);
    }`,
      { parameters: { broken: false } },
    );
    await install(stores, 'starter', starter);
    await install(stores, 'starter', starter);
    expect(await call('starter', 'get', { key: 'starts' })).toBe(1);
    await stores.join({ name: 'starter', joins: true, parameters: { broken: true } });
    const restarted = await anotherHost();
    expect(summary('starter', restarted)).toMatchObject({
      state: 'set-aside',
      cause: 'It failed to start: Bad parameter.',
    });
    await expect(call('starter', 'get', { key: 'a' }, restarted)).rejects.toThrow('set aside. It failed to start');
    expect(summary('steps', restarted).state).toBe('live');
    await stores.remove({ name: 'starter', deleteData: true });
  });

  test('two hosts lose no count, through an activation with a migration', async () => {
    await install(stores, 'ledger', ledger(1));
    const other = await anotherHost();
    const publish = await tested(stores, 'ledger', ledger(2));
    const counting = Array.from({ length: 20 }, (_, n) => call('ledger', 'count', {}, n % 2 ? other : stores));
    await publish();
    expect((await Promise.all(counting)).sort((a, b) => a - b)).toEqual(counting.map((_, n) => n + 1));
    expect(await call('ledger', 'state', {}, other)).toMatchObject({ code: 2 });
    const old = other.call({ store: 'ledger', name: 'count', input: {}, revision: 1 });
    await expect(old).rejects.toThrow('Revision 1 of ledger is not the live one, which is 2.');
  });

  test('a call that is in flight on another host loses its authority when its revision is replaced', async () => {
    const [entered, released, submitted] = [deferred(), deferred(), []];
    const world = {
      'memory.search'() {
        entered.resolve();
        return released.promise;
      },
      'turns.submit': async ({ text }) => submitted.push(text),
    };
    const slow = `functions: { ${GET}, slow: action({ description: 'Slow', run(_, { memory, turns, data }) {
      memory.search('x');
      try { turns.submit('hello'); } catch {}
      data.set('late', 1);
    } }) }`;
    await install(stores, 'zombie', storeFiles(slow, { grants: { memory: true, submit: true } }));
    const outcome = call('zombie', 'slow', {}, await anotherHost({ world })).catch((error) => error.message);
    await entered.promise;
    await install(stores, 'zombie', keeper());
    released.resolve();
    expect(await outcome).toContain('There is no function slow');
    expect(submitted).toEqual([]);
    expect(await call('zombie', 'get', { key: 'late' })).toBeNull();
  });

  test("a Store cannot take an MCP server's name, and so its tools", async () => {
    const host = await anotherHost({ isServer: (name) => name === 'notes' });
    await expect(install(host, 'notes', keeper())).rejects.toThrow('An MCP server is called notes');
  });

  test('a yes to a rollback is good only for the rollback that was offered', async () => {
    await install(stores, 'pinned', keeper());
    await install(stores, 'pinned', keeper('', { grants: { memory: true } }));
    const { pin } = await stores.offer({ name: 'pinned', isRollback: true });
    await install(stores, 'pinned', keeper());
    await expect(stores.rollback('pinned', { pin })).rejects.toThrow('has changed since you were asked');
    expect(summary('pinned').revision).toBe(3);
  });

  test('a Store that is removed after a rollback comes back as it was, and keeps what was shelved', async () => {
    await install(stores, 'away', keeper('', { grants: { memory: true } }));
    await install(stores, 'away', keeper('migrations: [() => {}]'));
    await call('away', 'set', { key: 'a', value: 1 });
    await stores.rollback('away');
    await stores.remove({ name: 'away', deleteData: false });
    const restarted = await anotherHost();
    expect(summary('away', restarted)).toBeUndefined();
    expect(await restarted.offer({ name: 'away' })).toMatchObject({
      revision: 1,
      plan: { newGrants: ['read your memory'] },
    });
    await restarted.activate({ name: 'away' });
    expect(summary('away', restarted)).toMatchObject({ revision: 1, latest: 2, state: 'live' });
    await restarted.activate({ name: 'away' });
    expect(await call('away', 'get', { key: 'a' }, restarted)).toBe(1);
  });

  test('removing keeps the data unless told otherwise', async () => {
    await install(stores, 'gone', keeper());
    await call('gone', 'set', { key: 'a', value: 1 });
    await stores.remove({ name: 'gone', deleteData: false });
    await expect(call('gone', 'get', { key: 'a' })).rejects.toThrow('There is no Store "gone"');
    expect((await install(stores, 'gone', keeper())).revision).toBe(2);
    expect(await call('gone', 'get', { key: 'a' })).toBe(1);
    await stores.remove({ name: 'gone', deleteData: true });
    await install(stores, 'gone', keeper());
    expect(await call('gone', 'get', { key: 'a' })).toBeNull();
  });
});

test('a host that is killed while it publishes or activates leaves one whole revision', async () => {
  const kills = await killRepeatedly({ dir: join(tempFolder(), 'db'), count: 2 });
  expect(kills.old + kills.new).toBe(2);
});
