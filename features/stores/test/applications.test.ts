import { beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { overridesFrom } from '#server/installation';
import { CODEX, result, startCodexModel } from '#test/codex-model';
import { tempFolder } from '#test/folders';
import { calling, testHost } from '#test/host';
import { has } from '#test/machine';
import { install, storeFiles } from '../../../bench/stores/bare.ts';
import { scaffold } from '../scaffold.ts';

let t, methods;
const call = (name, params = {}) => methods[name](params, new AbortController().signal);
const stores = () => t.host.stores;
const openPanels = async () => (await call('panel.list')).panels.map(({ store, size }) => `${store} ${size}`);
async function said(text) {
  const { reply, modelCalls } = await t.ask(text);
  expect(modelCalls, text).toBe(0);
  return reply;
}

beforeAll(async () => {
  t = await testHost('embedded');
  methods = t.host.handlersFor(overridesFrom({}));
});

describe('building a Store by asking', () => {
  const file = (folder, name) => ({ path: `${folder}/${name}` });
  // With no Codex to find, the task falls back to the model.
  beforeEach(() => {
    vi.stubEnv('PATH', tempFolder());
    return () => vi.unstubAllEnvs();
  });

  test('a request for a habit tracker ends with a tested application, its panel and its commands', async () => {
    t.script({
      execute: [
        calling('store_edit', { name: 'habits' }),
        calling('store_test', { folder: 'habits@new' }),
        calling('store_publish', { name: 'habits' }),
        'You can now add a habit.',
      ],
    });
    expect(await t.ask('Make me a habit tracker that I can talk to')).toMatchObject({ status: 'needs-approval' });
    expect(stores().list()).toEqual([]);
    expect(await t.ask('yes')).toMatchObject({ status: 'completed' });
    await expect.poll(openPanels, { timeout: 60_000 }).toEqual(['habits normal']);
    expect(await said('Add a habit called reading')).toBe('Now tracking Reading.');
    expect(await said('Mark reading as done')).toBe('Reading is done today.');
  });

  test('"add a weekly chart" sees its failure, cannot publish it, fixes it, and keeps the data', async () => {
    const panel = file('habits@1', 'panel.tsx');
    const chart = (bars) => `<BarChart label="Weekly chart" bars={${bars}} />\n<NewHabit />`;
    t.script({
      execute: [
        calling('store_edit', { name: 'habits' }),
        calling('file_edit', { ...panel, find: '<NewHabit />', replacement: chart('totals.data.weekly') }),
        calling('store_test', { folder: 'habits@1' }),
        calling('store_publish', { name: 'habits' }),
        calling('file_edit', { ...panel, find: 'totals.data.weekly', replacement: 'bars' }),
        calling('store_test', { folder: 'habits@1' }),
        calling('store_publish', { name: 'habits' }),
        'The chart is there.',
      ],
    });
    expect(await t.ask('Add a weekly chart')).toMatchObject({ status: 'needs-approval' });
    const [, , failure, refusal] = t.requests.at(-1).toolResults;
    expect(failure).toMatch(/FAIL {2}renders its panel.*failed to render with its data/s);
    expect(refusal).toContain('Nothing called habits has passed');

    expect(await t.ask('yes')).toMatchObject({ status: 'completed' });
    expect(await call('panel.read', { store: 'habits' })).toEqual({
      revision: 2,
      script: expect.stringContaining('Weekly chart'),
    });
    expect(await said('What is my reading streak?')).toBe('Your streak for Reading is 1 day.');
  });

  test('a draft of an earlier revision is refused, and an edit after a rollback starts from what is live', async () => {
    await stores().rollback('habits');
    t.script({
      execute: [
        calling('store_test', { folder: 'habits@1' }),
        calling('store_edit', { name: 'habits' }),
        'What should the chart show?',
      ],
    });
    const { receipts } = await t.ask('Add a monthly chart to my habits app');
    expect(receipts.map(({ say }) => say)).toEqual([
      expect.stringContaining('habits has changed since that draft began'),
      'The folder habits@2 holds revision 1 of habits.',
    ]);
  });
});

test.runIf(has('sandbox'))(
  'Codex writes a new Store in its sandbox, sees its test fail, and proposes the repair',
  async () => {
    const folder = 'mileage@new';
    const moves = [
      { tool: 'store_edit', input: { name: 'mileage' } },
      { shell: `sed -i.bak 's/reverse: true/reverse: false/' ${folder}/store.ts` },
      { tool: 'store_test', input: { folder } },
      { shell: `mv ${folder}/store.ts.bak ${folder}/store.ts` },
      { tool: 'store_test', input: { folder } },
      { tool: 'store_publish', input: { name: 'mileage' } },
    ];
    const model = await startCodexModel(() => moves.shift() ?? result('Your mileage log is ready.'));
    onTestFinished(model.close);
    const settings = { codex: CODEX, codexUrl: model.url, codexModel: 'stand-in' };
    t.script({});

    const { status, receipts } = await t.ask('Make me a mileage log', {}, settings);
    expect(status).toBe('needs-approval');
    expect(receipts.filter(({ tool }) => tool === 'store_test').map(({ say }) => say)).toEqual([
      expect.stringContaining('FAIL  lists the latest entry first'),
      expect.stringContaining('mileage passed.'),
    ]);
    expect(await t.ask('yes', {}, settings)).toMatchObject({ status: 'completed' });
    expect(await said('Add Leeds to mileage')).toBe('Added Leeds.');
    await expect.poll(openPanels, { timeout: 60_000 }).toContain('mileage normal');
    await stores().remove({ name: 'mileage', deleteData: true });
  },
);

describe('panels', () => {
  beforeAll(async () => {
    const { id, plan, checks } = await call('application.test', { name: 'sessions' });
    expect(checks.filter(({ passed }) => !passed)).toEqual([]);
    await stores().publish({ testId: id, replaces: null, approved: plan.newGrants });
  });

  test('are opened, arranged and closed by a sentence, with no model', async () => {
    t.script({});
    expect(await said('Open the sessions panel')).toBe('Opened the Sessions panel.');
    expect(t.events).toContainEqual({ type: 'panels' });
    await said('Move the sessions panel to the top');
    await said('Make my habit tracker bigger');
    expect(await openPanels()).toEqual(['sessions normal', 'habits large']);
    await said('Close habits');
    expect(await openPanels()).toEqual(['sessions normal']);
    await said('Close all panels');
    expect(await said('Close all panels')).toBe('No panel is open.');
  });

  test('the agent knows what clicks changed, from one note that is outside text', async () => {
    const { session } = t.script({ execute: ['You added two habits.'] });
    const { conversationId } = await call('conversation.open', { session });
    const click = (habit) =>
      call('panel.act', { store: 'habits', revision: 1, name: 'add', input: { habit }, conversationId });
    await click('yoga');
    await click('piano');
    await t.ask('What did I just do?', { task: 'converse' });
    const note = 'In the Habits panel:\n\n- Now tracking Yoga.\n- Now tracking Piano.';
    expect(t.requests[0].messages.map(({ text }) => text)).toContain(note);
    const stored = t.host.db.selectFrom('messages').select('outside').where('text', '=', note);
    expect(await stored.execute()).toEqual([{ outside: true }]);
  });

  test('a click that changes data and says nothing is noted too', async () => {
    const silent = `functions: { tick: action({ description: 'Tick', input: { n: s.number() }, run: ({ n }, { data }) => data.set('n', n) }) }`;
    await install(stores(), 'silent', storeFiles(silent));
    const { conversationId } = await call('conversation.open', { new: true });
    await call('panel.act', { store: 'silent', revision: 1, name: 'tick', input: { n: 3 }, conversationId });
    const { turns } = await call('conversation.turns', { conversationId, limit: 10 });
    expect(turns).toMatchObject([{ reply: expect.stringContaining('Ran tick with {"n":3}.') }]);
  });

  test('a click beside a private conversation leaves no note', async () => {
    const { conversationId } = await call('conversation.open', { private: true });
    await call('panel.act', { store: 'habits', revision: 1, name: 'mark', input: { habit: 'yoga' }, conversationId });
    expect((await call('conversation.turns', { conversationId, limit: 10 })).turns).toEqual([]);
  });

  test('a replaced panel has no authority, and a read cannot change anything', async () => {
    const add = { store: 'habits', name: 'add', input: { habit: 'sleep' } };
    await expect(call('panel.act', { ...add, revision: 2 })).rejects.toThrow(/revision/i);
    await expect(call('panel.query', { ...add, revision: 1 })).rejects.toMatchObject({ name: 'SaysoError' });
    expect(await said('What is my sleep streak')).toBe("You don't track a habit called sleep.");
  });

  test('sessions and conversations are renamed and searched by a sentence', async () => {
    t.script({});
    expect(await said('Rename this conversation to Boiler service')).toContain('Boiler service');
    expect(await said('Search my chats for boiler')).toBe('1 conversation: "Boiler service".');
  });

  test('a search finds neither its own request nor an earlier search', async () => {
    t.script({});
    await said('What time is it');
    expect(await said('Search my chats for walrus')).toBe('No conversations.');
    expect(await said('Search my chats for walrus')).toBe('No conversations.');
  });

  test('renaming a private conversation renames no other', async () => {
    t.script({ execute: ['It has no name.'] });
    await t.ask('Rename this conversation to Plumbing');
    const { receipts } = await t.ask('Rename this conversation to Secret', { private: true });
    expect(receipts).toMatchObject([{ tool: 'sessions__retitle', status: 'failed' }]);
    expect(await said('Search my chats for secret')).toBe('No conversations.');
  });

  const reading = (hook) =>
    `import { connect } from 'sayso/panel'; export default () => { connect().${hook}; return null; }`;
  test.each([
    ['imports a package', "import 'node:fs'; export default () => null;", /panel.tsx:1: "node:fs" cannot be imported/],
    ['imports what the kit lacks', "import { Pie } from 'sayso/panel'; export default Pie;", /panel.tsx:1: .*"Pie"/],
    ['has no default export', 'export const Panel = () => null;', /must export its component as the default/],
    ['expects its data at once', reading("useRead('list').data.entries"), /before its data had arrived/],
    ['reads an action', reading("useRead('add', { text: 'a' })"), /read of add failed/],
    ['never settles', reading("useRead('list', { at: Math.random() })"), /steady input/],
    ['reaches for the host', 'process.exit(1); export default () => null;', /process is not defined/],
  ])('one that %s fails the test with its cause', async (_, panel, cause) => {
    const files = { ...(await scaffold('notes')), 'panel.tsx': panel };
    const { checks } = await stores().test({ name: 'notes', files, basedOn: null });
    expect(checks.filter(({ passed }) => !passed)).toMatchObject([{ error: expect.stringMatching(cause) }]);
  });
});

test('"make me a habit tracker" installs the shipped one with no model, once the user agrees', async () => {
  await stores().remove({ name: 'habits', deleteData: true });
  t.script({});
  expect(await said('Make me a habit tracker')).toMatch(
    /passed all \d+ checks\.\s+This changes .* Publish and activate the Store habits/,
  );
  expect(
    stores()
      .list()
      .map(({ name }) => name),
  ).not.toContain('habits');
  expect(await said('yes')).toContain('habits is live');
  await expect.poll(openPanels, { timeout: 60_000 }).toEqual(['habits normal']);
});
