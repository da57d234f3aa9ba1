import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { grantPermission } from '#agent/approvals/permissions';
import { checkSandbox } from '#runtime/sandbox/sandbox';
import { installation, overridesFrom } from '#server/installation';
import { databaseKinds } from '#test/databases';
import { tempFolder } from '#test/folders';
import { calling, testHost, verdict } from '#test/host';
import { has } from '#test/machine';
import { readTree, writeTree } from '../../../bench/workspaces/tree.ts';

const protocol = await installation.loadProtocol();

const hasSandbox = await checkSandbox().then(
  () => true,
  () => false,
);
const BROKEN = 'module.exports = (a, b) => a - b;\n';
const FIXED = 'module.exports = (a, b) => a + b;\n';
const PROJECT = {
  'sum.js': BROKEN,
  'check.js': "require('checker')(require('./sum.js')(2, 3), 5);\n",
  'node_modules/checker/index.js': "module.exports = require('node:assert').strictEqual;\n",
  '.env': 'KEY=hunter2\n',
};

describe.each(databaseKinds)('changing files by asking, on the %s database', (kind) => {
  let t;
  let count = 0;
  const call = (method, params = {}) =>
    t.host
      .handlersFor(overridesFrom({}))
      [method](protocol.methods.privateSocket[method].params.parse(params), new AbortController().signal);
  const calls = ({ receipts }) => receipts.map(({ tool, status }) => `${tool} ${status}`);
  const edit = (find, replacement) => calling('file_edit', { path: 'sum.js', find, replacement });
  const propose = calling('file_propose', { summary: 'It adds now.' });

  async function register(validator) {
    const path = writeTree(tempFolder(), PROJECT);
    return (await call('folder.add', { path, name: `thesis ${++count}`, validator })).folder;
  }
  async function proposed(folder, ...steps) {
    t.script({ execute: [...steps, propose, 'I propose a fix.'] });
    const result = await t.ask(`fix the sum in my ${folder.name} folder`, { task: 'files' });
    return { result, digest: result.receipts.at(-1).data?.digest };
  }

  beforeAll(async () => {
    t = await testHost(kind);
  });

  test("a path may begin with the folder's own name", async () => {
    const folder = await register();
    const { result } = await proposed(
      folder,
      calling('file_list', { under: folder.name }),
      calling('file_edit', { path: `${folder.name}/sum.js`, find: 'a - b', replacement: 'a + b' }),
    );
    expect(result.receipts[0].data).toEqual(['check.js', 'sum.js']);
    expect(result.receipts.at(-1).say).toContain('It changes sum.js.');
    await t.ask('discard it');
  });

  test('a change is proposed, applied by voice after a yes, and undone the same way', async () => {
    const folder = await register();
    const { result, digest } = await proposed(
      folder,
      calling('file_list', {}),
      calling('file_read', { path: './sum.js' }),
      edit('a - b', 'a + b'),
    );
    expect(result.status).toBe('completed');
    expect(result.receipts[0].data).toEqual(['check.js', 'sum.js']);
    expect(result.receipts.at(-1).say).toContain('It changes sum.js.');
    expect((await call('proposal.show', { digest })).diff[0].hunks[0].lines).toEqual([
      `-${BROKEN.trim()}`,
      `+${FIXED.trim()}`,
    ]);

    const asked = await t.ask('Apply it.', { transcribeMs: 1 });
    expect(asked).toMatchObject({ status: 'needs-approval', modelCalls: 0 });
    expect(asked.reply).toContain(`I'm asking first. Apply the proposal for ${folder.name}, which changes sum.js?`);
    expect(readTree(folder.path)).toEqual(PROJECT);
    expect(calls(await t.ask('yes', { transcribeMs: 1 }))).toEqual(['proposal_apply succeeded']);
    expect(readTree(folder.path)).toEqual({ ...PROJECT, 'sum.js': FIXED });

    expect((await t.ask('undo that')).status).toBe('needs-approval');
    expect(calls(await t.ask('yes'))).toEqual(['proposal_undo succeeded']);
    expect(readTree(folder.path)).toEqual(PROJECT);
  });

  test('"show me the diff" shows it, and the proposal knows the turn that made it', async () => {
    const folder = await register();
    const { result, digest } = await proposed(folder, edit('a - b', 'a + b'));
    const { reply, modelCalls } = await t.ask('Show me the diff');
    expect(modelCalls).toBe(0);
    expect(reply).toContain(`\`\`\`diff\n--- a/sum.js\n+++ b/sum.js\n@@ -1,1 +1,1 @@\n-${BROKEN}+${FIXED}\`\`\``);
    expect((await call('proposal.show', { digest })).proposal.turnId).toBe(result.turnId);
  });

  test.each([
    ['Zeig mir den Diff', 'Wende den Vorschlag für FOLDER an', 'ja', 'übernommen', 'Mach den Vorschlag rückgängig'],
    ['Muéstrame el diff', 'Aplícala', 'sí', 'He aplicado', 'Deshaz la propuesta'],
    ['Montre-moi le diff', 'Applique la proposition pour FOLDER', 'oui', "J'ai appliqué", 'Annule la proposition'],
  ])('"%s" and "%s" need no model', async (show, apply, yes, applied, undo) => {
    const folder = await register();
    await proposed(folder, edit('a - b', 'a + b'));
    expect(calls(await t.ask(show))).toEqual(['proposal_diff succeeded']);
    expect(calls(await t.ask(apply.replace('FOLDER', folder.name)))).toEqual(['proposal_apply awaiting-approval']);
    expect((await t.ask(yes)).reply).toContain(applied);
    expect(calls(await t.ask(undo))).toEqual(['proposal_undo awaiting-approval']);
  });

  test.skipIf(!has('git'))(
    "a folder's history leaves out secrets and ignored files, also those that are gone",
    async () => {
      const repository = writeTree(tempFolder(), {
        'other.txt': 'hunter1',
        'part/conf': 'plain',
        'part/deploy': '-----BEGIN RSA PRIVATE KEY-----\nhunter7\n',
        'part/sum.js': BROKEN,
      });
      const git = (...args) =>
        execFileSync('git', ['-c', 'user.name=Ann', '-c', 'user.email=ann@example.com', ...args], { cwd: repository });
      function commit(message, files) {
        writeTree(repository, files);
        git('add', '-Af');
        git('commit', '-qm', message);
      }
      git('init', '-q');
      commit('Begin', { 'part/old/id_rsa': 'hunter2', 'part/logs/a.log': 'hunter3', '.gitignore': 'logs/\n' });
      for (const path of ['old', 'logs', 'conf']) rmSync(join(repository, 'part', path), { recursive: true });
      commit('Fix the sum', { 'part/sum.js': FIXED, 'part/conf/.env': 'hunter4', 'other.txt': 'hunter5' });
      commit('Elsewhere', { 'other.txt': 'hunter6' });
      const { name } = (await call('folder.add', { path: join(repository, 'part'), name: `part ${++count}` })).folder;

      const blob = String(git('rev-parse', 'HEAD:part/conf/.env')).trim();
      const toolCalls = [{}, { commit: 'HEAD~2' }, { commit: blob }].map((input) => ({
        name: 'folder_history',
        arguments: input,
      }));
      t.script({ execute: [{ toolCalls }, 'It looks right.'] });
      const { receipts } = await t.ask(`review my last commit in ${name}`, { task: 'files' });
      const [last, first, secret] = toolCalls.map((one) =>
        receipts.find((receipt) => receipt.arguments.commit === one.arguments.commit),
      );
      expect(last.data.text).toMatch(/Fix the sum.*\+module.exports = \(a, b\) => a \+ b/s);
      expect(last.say).toContain('Secret or ignored files left out: 3.');
      expect([first.data.text, secret.status]).toEqual([expect.stringContaining('+plain'), 'failed']);
      expect(JSON.stringify(receipts)).not.toMatch(/hunter|Elsewhere/);
    },
  );

  test("forgetting something erases it from a proposal's summary", async () => {
    const edits = [{ path: 'sum.js', content: FIXED }];
    const summary = 'For my dentist, who is called Okonkwo.';
    const { proposal } = await t.host.workspaces.proposeEdits({ folder: await register(), summary, edits });
    t.script({});
    await t.ask('remember that my dentist is called Okonkwo');
    await t.ask('forget that my dentist is called Okonkwo');
    expect((await call('proposal.show', { digest: proposal.digest })).proposal.summary).toBe('');
  });

  test('edits that the model forgot to propose are proposed all the same', async () => {
    const folder = await register();
    t.script({ execute: [edit('a - b', 'a + b'), 'It adds now.'] });
    const { reply } = await t.ask(`fix the sum in ${folder.name}`, { task: 'files' });
    expect(calls(await t.ask('show me the diff'))).toEqual(['proposal_diff succeeded']);
    expect(reply).toContain(`It adds now.\n\nI have a proposal for ${folder.name}. Say "show me the diff"`);
    expect((await call('proposal.list')).proposals[0]).toMatchObject({ folder: folder.name, state: 'pending' });
  });

  test('a file is renamed without being typed again, and never over another', async () => {
    const folder = await register();
    const move = (to) => calling('file_move', { path: 'sum.js', to });
    const { result, digest } = await proposed(folder, move('check.js'), move('../sum.js'), move('lib/sum.js'));
    expect(calls(result).slice(0, 3)).toEqual(['file_move failed', 'file_move failed', 'file_move succeeded']);
    await call('proposal.apply', { digest });
    const { 'sum.js': moved, ...rest } = PROJECT;
    expect(readTree(folder.path)).toEqual({ ...rest, 'lib/sum.js': moved });
  });

  test('a private conversation gets no workspace', async () => {
    const before = await call('workspace.list');
    t.script({ execute: [calling('file_write', { path: 'diary.md', text: 'A secret.' }), 'I could not.'] });
    const { receipts } = await t.ask('write my diary', { task: 'files', private: true, new: true });
    expect(receipts[0].say).toContain('private conversation');
    expect(await call('workspace.list')).toEqual(before);
  });

  test('no standing permission applies a proposal', async () => {
    await proposed(await register(), edit('a - b', 'a + b'));
    await grantPermission(t.host.db, 'proposal_apply');
    expect((await t.ask('apply it')).status).toBe('needs-approval');
  });

  test('"undo that" after another change is not about the files', async () => {
    const { digest } = await proposed(await register(), edit('a - b', 'a + b'));
    expect(await call('proposal.apply', { digest })).toMatchObject({ done: true, proposal: { state: 'applied' } });
    t.script({ execute: ['Which item?'] });
    await t.ask('add milk to my shopping list');
    expect(calls(await t.ask('undo that'))).not.toContain('proposal_undo awaiting-approval');
    expect(calls(await t.ask('undo the last proposal'))).toEqual(['proposal_undo awaiting-approval']);
  });

  describe('with proposals in two conversations', () => {
    const stateOf = async ({ digest }) => (await call('proposal.show', { digest })).proposal.state;
    async function conversation() {
      const folder = await register();
      const { result, digest } = await proposed(folder, edit('a - b', 'a + b'));
      return {
        folder,
        digest,
        ask: (text) => t.ask(text, { session: undefined, conversationId: result.conversationId }),
      };
    }

    test('"discard it" takes this one\'s, and only once', async () => {
      const [mine, other] = [await conversation(), await conversation()];
      expect((await mine.ask('discard it')).reply).toContain(`${mine.folder.name}, which changes sum.js`);
      expect(calls(await mine.ask('discard it'))).toEqual(['proposal_discard failed']);
      expect((await mine.ask('discard the last proposal')).reply).toContain(
        'No proposal is waiting in this conversation.',
      );
      expect([await stateOf(mine), await stateOf(other)]).toEqual(['discarded', 'pending']);
    });

    test('"apply the last proposal" passes over one that the other has undone', async () => {
      const [mine, other] = [await conversation(), await conversation()];
      for (const method of ['proposal.apply', 'proposal.undo']) await call(method, { digest: other.digest });
      expect((await mine.ask('apply the last proposal')).receipts[0].arguments.digest).toBe(mine.digest);
      expect((await other.ask('apply it')).reply).toContain('which was undone, and changes sum.js?');
    });

    test("the other's is reached by its folder, after a question that says whose it is", async () => {
      const [mine, other] = [await conversation(), await conversation()];
      const whose = `the proposal for ${other.folder.name} from another conversation, which changes sum.js?`;
      expect((await mine.ask(`discard the proposal for ${other.folder.name}`)).reply).toContain(`Discard ${whose}`);
      await mine.ask('no');
      expect((await mine.ask(`apply the proposal for ${other.folder.name}`)).reply).toContain(`Apply ${whose}`);
      await mine.ask('yes');
      expect((await mine.ask('undo that')).reply).toContain(`Undo ${whose}`);
      expect([await stateOf(mine), await stateOf(other)]).toEqual(['pending', 'applied']);
    });

    test("a model cannot discard the other's unasked", async () => {
      const other = await conversation();
      t.script({
        execute: [calling('proposal_discard', { digest: other.digest }), calling('proposal_list', {}), 'No.'],
      });
      const { receipts } = await t.ask('I have gone off all that', { task: 'proposal' });
      expect(receipts[0].status).toBe('failed');
      expect(receipts[1].data[0]).toMatchObject({ digest: other.digest, thisConversation: false });
      expect(await stateOf(other)).toBe('pending');
    });
  });

  test.skipIf(!hasSandbox).each(['pending', 'undone'])(
    'discarding a proposal that is %s stops its validator, and nothing is applied',
    async (state) => {
      const folder = await register();
      const { digest } = await proposed(folder, edit('a - b', 'a + b'));
      if (state === 'undone') for (const method of ['proposal.apply', 'proposal.undo']) await call(method, { digest });
      await call('folder.validator', { folder: folder.id, validator: 'touch begun; tail -f /dev/null' });
      const applying = call('proposal.apply', { digest });
      const trials = join(t.host.home, 'workspaces/trials');
      const hasBegun = () => readdirSync(trials).some((trial) => existsSync(join(trials, trial, 'files/begun')));
      await expect.poll(hasBegun, { timeout: 60_000 }).toBe(true);
      await call('proposal.discard', { digest });
      expect(await applying).toMatchObject({
        done: false,
        say: 'That proposal was discarded, so I changed nothing.',
        proposal: { state: 'discarded', problem: null },
      });
      expect(readTree(folder.path)).toEqual(PROJECT);
    },
  );

  test('a follow-up continues in the workspace, and an approval of the earlier digest applies nothing', async () => {
    const folder = await register();
    const steps = [edit('a - b', 'a + b'), propose, 'Proposed.', edit('a + b', 'b + a'), propose, 'Proposed.'];
    t.script({ execute: steps });
    const first = await t.ask(`fix the sum in ${folder.name}`, { task: 'files' });
    const second = await t.ask('now swap the operands', { task: 'files' });
    const [earlier, later] = [first, second].map(({ receipts }) => receipts.at(-1).data.digest);
    expect(await call('proposal.apply', { digest: earlier })).toMatchObject({
      done: false,
      say: expect.stringContaining('replaced'),
    });
    await call('proposal.apply', { digest: later.slice(0, 8) });
    expect(readTree(folder.path)['sum.js']).toContain('b + a');
  });

  test('a second attempt edits on in the same workspace without asking', async () => {
    const folder = await register();
    t.script({
      execute: [edit('a - b', 'a * b'), propose, 'Proposed.', edit('a * b', 'a + b'), propose, 'Proposed again.'],
      judge: [verdict({ taskDone: false, requestDone: false, undone: 'It multiplies.' }), verdict()],
    });
    const result = await t.ask(`fix the sum in ${folder.name}`, { task: 'files' });
    expect(result.status).toBe('completed');
    await call('proposal.apply', { digest: result.receipts.at(-1).data.digest });
    expect(readTree(folder.path)['sum.js']).toBe(FIXED);
  });

  test('the file tools reach no secret, nothing outside the workspace and nothing in .git', async () => {
    const folder = await register();
    const outside = writeTree(tempFolder(), { 'private.txt': 'private' });
    symlinkSync(outside, join(folder.path, 'out'));
    const reads = [
      '.env',
      '../baseline.json',
      join(outside, 'private.txt'),
      'out/private.txt',
      'node_modules/checker/index.js',
    ];
    const writes = ['.git/hooks/pre-commit', 'a/../../x', 'node_modules/checker/index.js', 'sum.js/inner'];
    const toolCalls = [
      ...reads.map((path) => ({ name: 'file_read', arguments: { path } })),
      ...writes.map((path) => ({ name: 'file_write', arguments: { path, text: 'x' } })),
      { name: 'file_search', arguments: { text: 'HUNTER2' } },
    ];
    t.script({ execute: [{ toolCalls }, 'I could not.'] });
    const { receipts } = await t.ask(`look around ${folder.name}`, { task: 'files' });
    expect(receipts.map(({ status }) => status)).toEqual([...[...reads, ...writes].map(() => 'failed'), 'succeeded']);
    expect(receipts.at(-1).data).toEqual([]);
  });

  test('the user is asked which folder is meant', async () => {
    await Promise.all([register(), register()]);
    t.script({ execute: [calling('file_list', {}), 'Which folder?'] });
    const { receipts } = await t.ask('fix the typo in the readme', { task: 'files' });
    expect(receipts[0].say).toMatch(/^Which folder, .* or thesis \d+\?$/);
  });

  test.skipIf(!hasSandbox)(
    "the validator runs with the folder's dependencies, and a failure changes nothing",
    async () => {
      const folder = await register('node check.js && touch made-by-validator');
      const wrong = await proposed(folder, edit('a - b', 'a * b'), calling('file_check', {}));
      const ended = await t.host.turns.wait(wrong.result.turnId);
      expect(ended.receipts[1].data).toMatchObject({ passed: false, output: expect.stringContaining('6 !== 5') });
      const refused = await call('proposal.apply', { digest: wrong.digest });
      expect(refused).toMatchObject({
        done: false,
        proposal: { state: 'pending', problem: expect.stringContaining('6 !== 5') },
      });
      expect(readTree(folder.path)).toEqual(PROJECT);

      const right = await proposed(folder, edit('a - b', 'a + b'));
      expect((await call('proposal.apply', { digest: right.digest })).say).toContain('The validator passed.');
      expect(readTree(folder.path)).toEqual({ ...PROJECT, 'sum.js': FIXED });
    },
  );

  test('files written with no folder can be proposed to one, or kept for later runs of the task', async () => {
    t.script({ execute: [calling('file_write', { path: 'bin/rename.sh', text: 'mv a b\n' }), propose, 'Written.'] });
    const { receipts } = await t.ask('write a script that renames things', { task: 'files' });
    const [, id] = /in workspace (\w+)\./.exec(receipts.at(-1).say);
    await expect(call('workspace.remove', { id })).rejects.toThrow('unapplied work');

    const folder = await register();
    const { proposal } = await call('workspace.propose', { id, folder: folder.name });
    await call('proposal.apply', { digest: proposal.digest });
    expect(readTree(folder.path)['bin/rename.sh']).toBe('mv a b\n');

    await call('checkpoint.create', { workspaceId: id, paths: ['bin/'], task: 'files' });
    const { workspace } = await call('workspace.create', {});
    expect(readTree(workspace.dir)).toEqual({ 'bin/rename.sh': 'mv a b\n' });
    await call('checkpoint.link', { task: 'files', checkpoint: null });
  });

  test("a folder that is missing, or that overlaps Sayso's home, is not registered", async () => {
    await expect(call('folder.add', { path: join(tempFolder(), 'absent') })).rejects.toThrow('is not a folder');
    await expect(call('folder.add', { path: t.host.home })).rejects.toThrow('overlaps');
    await expect(call('folder.add', { path: '/' })).rejects.toThrow('all of your files');
  });
});
