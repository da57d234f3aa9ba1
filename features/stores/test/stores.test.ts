import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { deferred } from '#runtime/promises';
import { overridesFrom, saveSettings } from '#server/installation';
import { calling, testHost } from '#test/host';
import { install, storeFiles, tested } from '../../../bench/stores/bare.ts';
import { describeTest } from '../report.ts';
import { scaffold } from '../scaffold.ts';

let sayso;
let stores;
const call = (store, name, input = {}) => stores.call({ store, name, input });
const taskNamed = (name) => sayso.host.catalogs.current().tasks.find((task) => task.name === name);
const actions = (bodies, more = '') =>
  `${more} functions: { ${Object.entries(bodies).map(
    ([name, body]) =>
      `${name}: action({ description: 'Do it', phrases: ['try ${name}'], input: { text: s.string().optional() }, async run({ text }, c) { ${body} } })`,
  )} }`;

beforeAll(async () => {
  sayso = await testHost('embedded');
  ({ stores } = sayso.host);
});

describe('a Store that misbehaves', () => {
  const faults = {
    looping: ['for (;;);', 'computed for more than 2 seconds'],
    backtracking: [`/^(a+)+$/.test('a'.repeat(60) + 'b');`, 'computed for more than 2 seconds'],
    eating: [`const all = []; for (;;) try { all.push(new Uint8Array(4e6)); } catch {}`, 'more than 64 MB of memory'],
    snacking: [`await 0; const all = []; for (;;) all.push(new Uint8Array(4e6));`, 'more than 64 MB of memory'],
    recursing: ['const again = () => again() + 1; again();', /stack/i],
    logging: [`for (;;) console.log('spam');`, 'logged or emitted more than'],
    emitting: [
      `for (let n = 0; n < 99; n++) try { c.emit('x'.repeat(9999)); } catch {}`,
      'logged or emitted more than',
    ],
    gushing: [`return 'x'.repeat(300000);`, 'result is over 256 kB'],
    flooding: [`return 'x'.repeat(9e6);`, 'result is over 256 kB'],
    hoarding: [`c.data.set('big', 'x'.repeat(300000));`, 'A value is at most 256 kB'],
    nesting: ['let deep = []; for (let n = 0; n < 99; n++) deep = [deep]; return deep;', 'levels deep'],
    hanging: ['await new Promise(() => {});', 'a promise that nothing will settle'],
    prying: [`c.memory.search('secrets');`, 'needs the grant "memory"'],
    fetching: [`c.fetch('https://example.invalid/');`, 'needs the grant "fetch"'],
    submitting: [`c.turns.submit('yes');`, 'needs the grant "submit"'],
    switching: ['c.sessions.switch({ new: true });', 'needs the grant "sessions"'],
    escaping: ['process.exit(1);', 'process is not defined'],
  };
  beforeAll(async () => {
    const bodies = Object.entries(faults).map(([name, [body]]) => [name, `c.data.set('wrote', true); ${body}`]);
    await install(
      stores,
      'bad',
      storeFiles(actions({ ...Object.fromEntries(bodies), wrote: `return c.data.list();` })),
    );
  });

  test.each(Object.entries(faults))(
    'by %s gets a clear error, and keeps none of its writes',
    async (name, [, error]) => {
      await expect(call('bad', name)).rejects.toThrow(error);
      expect(await call('bad', 'wrote')).toEqual([]);
    },
  );

  test('has a failed receipt, and the conversation goes on', async () => {
    sayso.script({ execute: ['That Store failed.'] });
    const { receipts } = await sayso.ask('try gushing');
    expect(receipts[0]).toMatchObject({
      tool: 'bad__gushing',
      status: 'failed',
      say: expect.stringContaining('256 kB'),
    });
    expect(await sayso.ask('what time is it')).toMatchObject({ status: 'completed' });
  });

  test.each([
    ['node:fs', "import 'node:fs';"],
    ['zod', "import 'zod';"],
    ['../outside.ts', "import '../outside.ts';"],
    [import.meta.filename, `import ${JSON.stringify(import.meta.filename)};`],
  ])('cannot import what is outside its folder (%#)', async (path, line) => {
    const files = { ...storeFiles('functions: {}'), '../outside.ts': '' };
    files['store.ts'] = line + files['store.ts'];
    const failed = await stores.test({ name: 'importer', files, basedOn: null });
    expect(describeTest(failed)).toContain(`store.ts:1: "${path}" cannot be imported`);
  });

  test('cannot write in a query, or be given too much', async () => {
    const sneak = `functions: { look: query({ description: 'Look', run: (_, { data }) => data.set('a', 1) }) }`;
    await install(stores, 'sneak', storeFiles(sneak));
    await expect(call('sneak', 'look')).rejects.toThrow('A query only reads');
    await expect(call('sneak', 'look', { text: 'x'.repeat(300_000) })).rejects.toThrow('The input is over 256 kB');
  });
});

describe('functions as tools', () => {
  beforeAll(async () => void (await install(stores, 'diary', await scaffold('diary'))));

  test('a phrase calls one with no model, and leaves a receipt', async () => {
    sayso.script({});
    expect(await sayso.ask('Please add a long walk to diary.')).toMatchObject({
      task: 'diary',
      reply: 'Added a long walk.',
      modelCalls: 0,
      receipts: [{ tool: 'diary__add', arguments: { text: 'a long walk' }, status: 'succeeded' }],
    });
    expect(sayso.events).toContainEqual({ type: 'store.changed', store: 'diary' });
  });

  test('a model sees their schemas, and their output is outside text', async () => {
    sayso.writeTask('both', '---\ndescription: Both\ntools: [diary__*, memory_*]\n---');
    sayso.script({
      execute: [
        calling('diary__add', {}),
        calling('diary__list', {}),
        calling('memory_save', { fact: 'I like walks.' }),
      ],
    });
    const { receipts } = await sayso.ask('look, and remember it', { task: 'both' });
    expect(receipts.map(({ status }) => status)).toEqual(['refused', 'succeeded', 'awaiting-approval']);
    expect(receipts[2].say).toContain("I've read text from diary");
  });

  test('a query that says nothing has its result read out', async () => {
    const names = `names: query({ description: 'Names', phrases: ['who is coming'], run: () => ['Ann', { guests: 2 }] })`;
    await install(stores, 'party', storeFiles(`functions: { ${names} }`));
    expect((await sayso.ask('who is coming')).reply).toBe('Ann, guests: 2.');
  });

  test("dates are the user's", async () => {
    await install(stores, 'clock', storeFiles(actions({ hour: 'return [new Date(0).getHours(), c.today];' })));
    const today = new Date().toLocaleDateString('sv', { timeZone: 'Etc/GMT-14' });
    const [hour, day] = await stores.call({ store: 'clock', name: 'hour', input: {}, timeZone: 'Etc/GMT-14' });
    expect(hour).toBe(14);
    expect(day >= today).toBe(true);
  });
});

describe('publishing and rolling back by a sentence', () => {
  test('each asks first, and a voice cannot give a new grant', async () => {
    const files = await scaffold('garden');
    await stores.test({ name: 'garden', files, basedOn: null });
    sayso.script({ execute: ['It was not published.'] });
    expect((await sayso.ask('publish the garden app')).reply).toContain('Publish and activate the Store garden');
    expect((await sayso.ask('yes', { transcribeMs: 1 })).reply).toBe('Revision 1 of garden is live.');

    const greedy = {
      ...files,
      'store.json': files['store.json'].replace('"grants": {}', '"grants": {"memory": true}'),
    };
    await stores.test({ name: 'garden', files: greedy, basedOn: 1 });
    expect((await sayso.ask('publish garden')).reply).toContain('It may read your memory.');
    expect((await sayso.ask('yes', { transcribeMs: 1 })).receipts[0].say).toContain('a voice cannot give');
    await sayso.ask('publish garden');
    expect((await sayso.ask('yes')).reply).toBe('Revision 2 of garden is live.');

    expect((await sayso.ask('roll the garden back')).status).toBe('needs-approval');
    expect((await sayso.ask('yes', { transcribeMs: 1 })).reply).toBe('Revision 1 of garden is live.');
  });

  test('a yes does not publish what was tested after the question', async () => {
    const files = await scaffold('swap');
    await stores.test({ name: 'swap', files, basedOn: null });
    sayso.script({ execute: ['It has changed.'] });
    await sayso.ask('publish swap');
    await stores.test({ name: 'swap', files: { ...files, 'other.ts': '' }, basedOn: null });
    expect((await sayso.ask('yes')).receipts[0]).toMatchObject({ status: 'refused' });
    expect(stores.list().map(({ name }) => name)).not.toContain('swap');
  });
});

describe('grants', () => {
  const [arrived, released] = [deferred(), deferred()];
  const server = createServer(async ({ url }, response) => {
    if (url === '/slow') {
      arrived.resolve();
      await released.promise;
    }
    if (url === '/moved') response.writeHead(302, { location: '/elsewhere' });
    response.end(url === '/huge' ? 'x'.repeat(3e6) : '{"sunny":true}');
  });
  afterAll(() => server.close());

  test('fetch reaches only named hosts, and a wait for one holds up nobody else', async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const host = `127.0.0.1:${server.address().port}`;
    const bodies = {
      get: `c.data.set('url', text); const page = c.fetch(text); return [page.status, page.json()];`,
      post: `c.fetch('http://${host}/', { method: 'POST' }); throw new Error('Oops.');`,
    };
    await install(stores, 'net', storeFiles(actions(bodies), { grants: { fetch: [host] } }));
    const get = (path) => call('net', 'get', { text: `http://${host}${path}` });
    await expect(get('/')).rejects.toThrow('private address');
    saveSettings(sayso.host.home, overridesFrom({}), { privatePages: host });
    await expect(call('net', 'get', { text: 'https://example.invalid/' })).rejects.toThrow('its grant does not name');
    await expect(get('/huge')).rejects.toThrow('is over 2 MB');
    expect((await get('/moved'))[0]).toBe(302);

    const slow = get('/slow');
    await arrived.promise;
    sayso.script({ execute: ['I am not sure.'] });
    expect(await sayso.ask('add rain to diary')).toMatchObject({ status: 'completed' });
    released.resolve();
    expect(await slow).toEqual([200, { sunny: true }]);
    sayso.script({ execute: ['I am not sure.'] });
    expect((await sayso.ask('try post')).receipts[0].status).toBe('uncertain');
  });

  test('a submitted yes approves nothing, and a watcher sees neither it nor a private turn', async () => {
    const watching = `onTurn(turn, { data }) { data.set('seen', [...(data.get('seen') ?? []), turn.request]); },`;
    const bodies = { send: 'return c.turns.submit(text);', seen: `return c.data.get('seen') ?? [];` };
    await install(stores, 'agent', storeFiles(actions(bodies, watching), { grants: { submit: true, turns: true } }));
    sayso.script({ execute: ['Yes to what?'] });
    await sayso.ask('what time is it', { private: true });
    const { conversationId } = await sayso.ask('activate garden');
    const { turnId } = await stores.call({ store: 'agent', name: 'send', input: { text: 'yes' }, conversationId });
    expect((await sayso.host.turns.wait(turnId)).receipts).toEqual([]);
    expect(stores.list().find(({ name }) => name === 'garden').revision).toBe(1);
    await vi.waitFor(async () => expect(await call('agent', 'seen')).toEqual(['activate garden']), 60_000);
    await stores.remove({ name: 'agent', deleteData: true });
  });

  test('memory is searched, and a running turn is cancelled unless it is private', async () => {
    const bodies = {
      recall: 'return c.memory.search(text);',
      running: 'return c.turns.running();',
      cancel: 'c.turns.cancel(text);',
    };
    await install(stores, 'minder', storeFiles(actions(bodies), { grants: { memory: true, turns: true } }));
    sayso.script({ execute: [{ hang: true }] });
    await sayso.ask('remember that my bike is blue');
    expect(await call('minder', 'recall', { text: 'bike' })).toContainEqual(
      expect.objectContaining({ text: expect.stringContaining('bike is blue') }),
    );

    const [open, secret] = [crypto.randomUUID(), crypto.randomUUID()];
    const endings = [
      sayso.ask('tell me a story', { turnId: open, task: 'converse' }),
      sayso.ask('tell me a secret', { turnId: secret, task: 'converse', private: true }),
    ];
    await vi.waitFor(
      () => expect(sayso.requests.filter(({ purpose }) => purpose === 'execute')).toHaveLength(2),
      60_000,
    );
    expect(await call('minder', 'running')).toMatchObject([{ turnId: open, request: 'tell me a story' }]);
    for (const text of [secret, open]) await call('minder', 'cancel', { text });
    expect((await endings[0]).status).toBe('cancelled');
    expect(sayso.events).not.toContainEqual(expect.objectContaining({ type: 'turn.ended', turnId: secret }));
    await sayso.host.turns.cancel(secret);
    await endings[1];
  });

  test('one Store at a time chooses the session', async () => {
    const bodies = {
      go: `c.sessions.switch({ session: 'thesis' }); c.sessions.rename('thesis', 'book'); return c.sessions.conversations({ limit: 1 });`,
      find: 'return c.sessions.conversations({ search: text });',
    };
    const files = storeFiles(actions(bodies), { grants: { sessions: true } });
    await install(stores, 'first', files);
    expect(await call('first', 'go')).toMatchObject([{ session: 'book', current: true }]);
    expect(await call('first', 'find', { text: 'LONG WALK' })).toContainEqual(
      expect.objectContaining({ excerpt: 'Added a long walk.' }),
    );
    const { plan } = await stores.test({ name: 'second', files, basedOn: null });
    expect(plan.edits).toContain('takes the choice of session from first');
    await install(stores, 'second', files);
    await expect(call('first', 'find')).rejects.toThrow('no longer holds the grant');
  });
});

describe('an application', () => {
  const extending = (revision, more = '') =>
    storeFiles(
      actions({ note: '' }, more),
      {
        extends: [
          { task: 'chat', revision, prompt: 'Mention the streak.', tools: ['coach__note'], instructions: ['warm'] },
        ],
      },
      {
        'instructions/warm.md': 'Be warm.',
        'tasks/list.md': '---\ndescription: Coach\ntools: [timer_*]\n---\nCoach them.',
      },
    );

  test('edits a task only against the revision that it saw, and all at once or not at all', async () => {
    sayso.writeTask('chat', '---\ndescription: Chat\n---\nChat.');
    const seen = await sayso.host.catalogs.revisionOf(taskNamed('chat'));
    const { id: testId, plan } = await stores.test({ name: 'coach', files: extending(seen), basedOn: null });
    expect(plan.newGrants).toEqual(['let the task "list" use timer_*', 'let the task "chat" use coach__note']);
    expect(plan.edits).toContain('tells the task "chat": "Mention the streak."');

    sayso.writeTask('chat', '---\ndescription: Chat\n---\nChat briefly.');
    await expect(stores.publish({ testId, replaces: null, approved: plan.newGrants })).rejects.toThrow(
      '"chat" has changed',
    );
    const stale = await stores.test({ name: 'coach', files: extending(seen), basedOn: null });
    expect(describeTest(stale)).toContain(`which is at revision ${seen + 1}`);
    expect([taskNamed('coach'), taskNamed('chat').tools]).toEqual([undefined, []]);

    await (await tested(stores, 'coach', extending(seen)))();
    expect(taskNamed('chat')).toMatchObject({
      prompt: 'Chat briefly.\n\nMention the streak.',
      tools: ['coach__note'],
      instructionTexts: ['Be warm.'],
    });
    expect((await stores.test({ name: 'coach', files: extending(seen + 1), basedOn: 1 })).passed).toBe(true);
    expect([taskNamed('list').tools, taskNamed('list-store').tools]).toEqual([['list_*'], ['timer_*']]);

    const handlers = sayso.host.handlersFor(overridesFrom({}));
    expect((await handlers['task.list']({})).tasks.find(({ name }) => name === 'coach').source).toBe('store');
    const { text, revision } = await handlers['task.read']({ name: 'list-store' });
    await expect(handlers['task.save']({ name: 'list-store', text, replaces: revision })).rejects.toThrow(
      'belongs to the Store coach',
    );

    await stores.remove({ name: 'coach', deleteData: false });
    expect([taskNamed('coach'), taskNamed('chat').prompt]).toEqual([undefined, 'Chat briefly.']);
  });
});

test("an MCP server cannot take a Store's name, and so its tools", async () => {
  await install(stores, 'taken', storeFiles(actions({ nothing: '' })));
  const added = sayso.host.handlersFor(overridesFrom({}))['mcp.add']({ name: 'Taken', command: 'never-started' });
  await expect(added).rejects.toThrow('A Store is called taken');
  expect(sayso.host.mcp.current().servers).toEqual([]);
});
