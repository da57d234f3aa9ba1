import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { runSandboxed } from '#runtime/sandbox/sandbox';
import { databaseKinds, testConversation, testDatabase } from '#test/databases';
import { tempFolder } from '#test/folders';
import { has } from '#test/machine';
import { readTree, writeTree } from '../../bench/workspaces/tree.ts';
import { listCheckpoints } from './checkpoints.ts';
import { addFolder } from './folders.ts';
import { conclude, diffChanges, discardProposal, findProposal } from './proposals.ts';
import { createWorkspaces } from './service.ts';
import { collect } from './upkeep.ts';

const texts = (files) => Object.fromEntries([...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));

describe.each(databaseKinds)('workspaces on the %s database', (kind) => {
  let db, here, elsewhere;
  const hosts = [];
  function host(home = tempFolder(), hostId = randomUUID()) {
    hosts.push(createWorkspaces({ db, home, hostId, runSandboxed, onChange() {} }));
    return hosts.at(-1);
  }
  const restarted = ({ context }) => host(context.home, context.hostId);

  async function project(files, { validator, ...request } = {}) {
    const path = typeof files === 'string' ? files : writeTree(tempFolder(), files);
    const folder = await addFolder(here.context, { path, validator });
    const { conversationId } = await testConversation(db);
    const open = (more, on = here) =>
      on.api.open({ conversationId, task: 'code', configuration: 'v1', folder, ...request, ...more });
    const { id, dir } = await open();
    const propose = async (changed = {}) => {
      writeTree(dir, changed);
      return here.api.conclude({ workspaceId: id, summary: 'Done.' });
    };
    return { root: folder.path, folder, id, dir, open, propose };
  }
  const apply = ({ proposal }, on = here) => on.write({ digest: proposal.digest, action: 'apply' });
  const undo = ({ proposal }) => here.write({ digest: proposal.digest, action: 'undo' });
  /** A host whose disk stops answering at this call, as when it is killed. */
  function dyingAt(method) {
    const dying = restarted(here);
    const { disk } = dying.context;
    let dead = false;
    dying.context.disk = async (name, input) => {
      if (dead) throw new Error('killed');
      const result = await disk(name, input);
      dead = name === method;
      if (dead) throw new Error('killed');
      return result;
    };
    return dying;
  }

  beforeAll(async () => {
    db = await testDatabase(kind);
    [here, elsewhere] = [host(), host()];
  });
  afterAll(() => Promise.all(hosts.map((one) => one.close())));

  test('a copy has no ignored file or secret, and is reused only for the same task and configuration', async () => {
    const { id, dir, open } = await project({
      '.gitignore': 'out/',
      'out/a': 'a',
      '.env': 'KEY=1',
      'deploy.yaml': `key: "-----BEGIN PRIVATE KEY-----\\n${'A'.repeat(64)}"`,
      '.git/HEAD': 'x',
      'src/a': 'a',
    });
    expect(readTree(dir)).toEqual({ '.gitignore': 'out/', 'src/a': 'a' });
    expect(await open()).toMatchObject({ id, reused: true });
    expect((await open({ configuration: 'v2' })).reused).toBe(false);
    expect((await open({ task: 'other' })).reused).toBe(false);
  });

  test("the task's instructions join AGENTS.md and never come back", async () => {
    const instructions = 'Answer in verse.';
    const own = await project({ 'AGENTS.md': 'Use tabs.' }, { instructions });
    expect(readTree(own.dir)['AGENTS.md']).toMatch(/^Use tabs\..*Answer in verse\./s);
    expect((await own.propose()).files).toEqual([]);
    appendFileSync(join(own.dir, 'AGENTS.md'), ' Test first.');
    await own.open({ instructions: 'Be brief.' });
    expect(readTree(own.dir)['AGENTS.md']).not.toContain(instructions);
    await apply(await own.propose());
    expect(readTree(own.root)).toEqual({ 'AGENTS.md': 'Use tabs. Test first.' });

    expect(await own.propose({ 'AGENTS.md': 'Rewritten.\nBe brief.' })).toMatchObject({
      files: [],
      say: 'I left out AGENTS.md.',
    });
    await own.open();
    expect(readTree(own.dir)['AGENTS.md']).toMatch(/^Use tabs\. Test first\./);

    const none = await project({ a: 'a' }, { instructions });
    expect((await none.propose()).files).toEqual([]);
    expect(texts(await here.api.readFiles(none.id))).toEqual({ a: 'a' });

    const root = writeTree(tempFolder(), { 'RULES.md': 'Use tabs.' });
    symlinkSync('RULES.md', join(root, 'AGENTS.md'));
    const linked = await project(root, { instructions });
    await linked.open();
    expect(readTree(linked.dir)['AGENTS.md']).toMatch(/^Use tabs\..*Answer in verse\./s);
    expect(await linked.propose()).toEqual({ files: [], say: '' });
  });

  test('links, secrets, caches and .git are no part of a proposal, and a newly ignored file is not deleted', async () => {
    const { dir, propose } = await project({ 'kept.log': 'a', swapped: 'a', 'sub/a': 'a' });
    const outside = writeTree(tempFolder(), { a: 'private' });
    for (const name of ['swapped', 'sub']) rmSync(join(dir, name), { recursive: true });
    symlinkSync(join(outside, 'a'), join(dir, 'swapped'));
    symlinkSync(outside, join(dir, 'sub'));
    const { files, say } = await propose({
      '.gitignore': '*.log',
      'new.log': 'a',
      '.env': 'a',
      '.git/config': 'a',
      '.agents': '',
      '__pycache__/a': 'a',
    });
    expect(files).toEqual([{ path: '.gitignore', kind: 'added' }]);
    expect(say).toMatch(/^I left out/);
  });

  test('catching up never writes through a link that was planted in the workspace', async () => {
    const { root, dir, open } = await project({ 'sub/a': 'one' });
    const outside = writeTree(tempFolder(), { a: 'private' });
    rmSync(join(dir, 'sub'), { recursive: true });
    symlinkSync(outside, join(dir, 'sub'));
    writeTree(root, { 'sub/a': 'two', 'sub/b': 'two' });
    await open();
    expect(readTree(outside)).toEqual({ a: 'private' });
  });

  test('an edit that keeps the size and the time is found, and so is a new mode', async () => {
    const { root, dir, propose } = await project({ a: 'one', run: 'x' });
    const { atime, mtime } = statSync(join(dir, 'a'));
    writeTree(dir, { a: 'two' });
    utimesSync(join(dir, 'a'), atime, mtime);
    chmodSync(join(dir, 'run'), 0o755);
    await apply(await propose());
    expect(readTree(root).a).toBe('two');
    expect(statSync(join(root, 'run')).mode & 0o100).toBeTruthy();
  });

  test("a follow-up sees the user's edits, and proposes only what is not applied yet", async () => {
    const { root, id, dir, open, propose } = await project({ a: 'one', b: 'one', c: 'one' });
    await apply(await propose({ a: 'two' }));
    writeTree(root, { b: 'mine' });
    rmSync(join(root, 'c'));
    expect((await open()).id).toBe(id);
    expect(readTree(dir)).toEqual({ a: 'two', b: 'mine' });
    const second = await propose({ a: 'three' });
    expect(second.files).toEqual([{ path: 'a', kind: 'changed' }]);
    await apply(second);
    await undo(second);
    expect(readTree((await open()).dir)).toEqual({ a: 'two', b: 'mine' });
  });

  test('a file that changed meanwhile is refused, and asking again starts from the new text', async () => {
    const { root, open, propose } = await project({ a: 'one', b: 'one' });
    const concluded = await propose({ a: 'two', b: 'two' });
    writeTree(root, { b: 'mine' });
    await expect(apply(concluded)).rejects.toThrow('b has changed in the folder meanwhile');
    expect(readTree(root)).toEqual({ a: 'one', b: 'mine' });
    expect(readTree((await open()).dir)).toEqual({ a: 'one', b: 'mine' });
  });

  test('a change that was applied and then reverted by hand does not come back with a follow-up', async () => {
    const { root, id, dir, open, propose } = await project({ a: 'one', b: 'one' });
    const work = { a: 'two', added: 'two' };
    rmSync(join(dir, 'b'));
    await apply(await propose(work));
    rmSync(join(root, 'added'));
    writeTree(root, { a: 'one', b: 'one' });
    expect((await open()).id).toBe(id);
    expect(readTree(dir)).toEqual({ a: 'one', b: 'one' });

    rmSync(join(dir, 'b'));
    await propose(work);
    expect(readTree((await open()).dir)).toEqual(work);
  });

  test.each([
    [{ docs: 'work' }, { 'docs/a': 'mine' }],
    [{ 'docs/a': 'work' }, { docs: 'mine' }],
  ])('a file and a folder of one name, %j and %j, never replace each other', async (work, mine) => {
    for (const on of [here, elsewhere]) {
      const { root, dir, open, propose } = await project({});
      await propose(work);
      writeTree(root, mine);
      const next = await open({}, on);
      expect([next.reused, readTree(next.dir), readTree(dir)]).toEqual([false, mine, work]);
    }
  });

  test('odd names, binary files, a change of case and a file that becomes a folder are applied and undone', async () => {
    const before = { 'a b/-é "ü"': 'one', Notes: 'one', becomes: 'one', 'was/a': 'one', 'Icon\r': '', 'a\\b': '' };
    const { root, dir, propose } = await project(before);
    expect(await propose()).toEqual({ files: [], say: '' });
    for (const name of readdirSync(dir)) rmSync(join(dir, name), { recursive: true });
    const renamed = process.platform === 'linux' ? 'notes' : 'renamed';
    const after = { 'a b/-é "ü"': 'one\r\n', [renamed]: 'one', 'becomes/a': '\0', was: 'two' };
    const concluded = await propose(after);
    await apply(concluded);
    expect(readTree(root)).toEqual({ ...after, 'Icon\r': '', 'a\\b': '' });
    await undo(concluded);
    expect(readTree(root)).toEqual(before);
  });

  test('a private file stays private when it is renamed, and when an undo follows a chmod', async () => {
    const root = writeTree(tempFolder(), { diary: 'one', a: 'a' });
    const modeOf = (path) => statSync(join(root, path)).mode & 0o777;
    chmodSync(join(root, 'diary'), 0o600);
    const { dir, propose } = await project(root);
    renameSync(join(dir, 'diary'), join(dir, 'journal'));
    const concluded = await propose({ a: 'two' });
    await apply(concluded);
    expect(modeOf('journal')).toBe(0o600);
    chmodSync(join(root, 'a'), 0o600);
    await undo(concluded);
    expect([modeOf('diary'), modeOf('a')]).toEqual([0o600, 0o600]);
  });

  test("what a folder's repository ignores is neither copied nor proposed", async () => {
    const repository = writeTree(tempFolder(), {
      '.git/info/exclude': 'mine.md',
      '.gitignore': 'dist/\n/app/customers.csv',
      'app/customers.csv': 'private',
      'app/mine.md': 'private',
      'app/dist/a': 'one',
      'app/a': 'one',
    });
    const { dir, propose } = await project(join(repository, 'app'));
    expect(readTree(dir)).toEqual({ a: 'one' });
    expect((await propose({ a: 'two', 'dist/a': 'two' })).files).toEqual([{ path: 'a', kind: 'changed' }]);
  });

  test('a link that was deleted is named as left out', async () => {
    const root = writeTree(tempFolder(), { a: 'one' });
    symlinkSync('a', join(root, 'latest'));
    const { dir, propose } = await project(root);
    rmSync(join(dir, 'latest'));
    expect((await propose()).say).toBe('I left out latest.');
  });

  test('a script that was proposed to a folder can be proposed there again after a follow-up', async () => {
    const { root, folder } = await project({});
    const { id, dir } = await here.api.open({ task: 'script', configuration: '' });
    for (const script of ['one', 'two']) {
      writeTree(dir, { script });
      await apply(await conclude(here.context, { workspaceId: id, summary: '', folder }));
      expect(readTree(root)).toEqual({ script });
    }
  });

  test('edits keep line endings, and a diff says when they change', async () => {
    const { dir, propose } = await project({ crlf: 'a\r\nb\r\n', mixed: 'a\r\nb\nc\n', converted: 'a\r\n' });
    await here.context.disk('writeText', { dir, path: 'crlf', text: 'a\nc\n' });
    await here.context.disk('replaceText', { dir, path: 'mixed', find: 'b\nc', replacement: 'c\nb' });
    expect(readTree(dir)).toMatchObject({ crlf: 'a\r\nc\r\n', mixed: 'a\r\nc\nb\n' });
    const { proposal } = await propose({ converted: 'a\n' });
    const diff = await diffChanges(here.context, (await findProposal(db, proposal.digest)).changes, {});
    expect(diff.map(({ note }) => note)).toEqual(['Line endings become LF.', null, null]);
  });

  test('undo refuses a file that was edited since', async () => {
    const { root, propose } = await project({ a: 'one' });
    const concluded = await propose({ a: 'two', 'new/b': 'two' });
    await apply(concluded);
    writeTree(root, { a: 'mine' });
    await expect(undo(concluded)).rejects.toThrow('a has changed');
    writeTree(root, { a: 'two' });
    await undo(concluded);
    expect(readTree(root)).toEqual({ a: 'one' });
  });

  test('a path that leaves the folder or enters .git is refused', async () => {
    const { root, folder, propose } = await project({ 'sub/a': 'one' });
    for (const path of ['../a', '/a', 'sub/../../a', '.git/config', 'sub/.GIT/config', '.g\u200cit/config', '']) {
      const edits = [{ path, content: 'x' }];
      await expect(here.api.proposeEdits({ folder, summary: '', edits })).rejects.toMatchObject({ code: 'refused' });
    }
    const concluded = await propose({ 'sub/a': 'two' });
    const outside = join(tempFolder(), 'sub');
    renameSync(join(root, 'sub'), outside);
    symlinkSync(outside, join(root, 'sub'));
    await expect(apply(concluded)).rejects.toThrow('symbolic link');
    expect(readTree(outside)).toEqual({ a: 'one' });
  });

  test('a diff shows hidden characters, and says what it cannot show', async () => {
    const { propose } = await project({ a: 'one\n' });
    const { proposal } = await propose({ a: 'one\x1b[2K\u202e\n', b: new Uint8Array([0, 255]) });
    const [a, b] = await diffChanges(here.context, (await findProposal(db, proposal.digest)).changes, {});
    expect(a.hunks[0].lines).toEqual(['-one', '+one\\u001b[2K\\u202e']);
    expect(b).toMatchObject({ hunks: [], note: 'Not text: 0 bytes become 2.' });
  });

  test('another host continues the work, reads the checkpoint and applies the proposal', async () => {
    const notes = await here.api.checkpoint({ workspaceId: (await project({ 'notes.md': 'seeded' })).id });
    const { root, id, open, propose } = await project({ a: 'one', gone: 'one' }, { checkpoint: notes.digest });
    rmSync(join((await open()).dir, 'gone'));
    const concluded = await propose({ a: 'two' });
    const { digest } = await here.api.checkpoint({ workspaceId: id, paths: ['a'] });
    const there = await open({}, elsewhere);
    expect(there).toMatchObject({ id, reused: true });
    expect(readTree(there.dir)).toEqual({ a: 'two', 'notes.md': 'seeded' });
    const fromCheckpoint = await elsewhere.api.open({ task: 'code', configuration: '', checkpoint: digest });
    expect(readTree(fromCheckpoint.dir)).toEqual({ a: 'two' });
    writeTree(there.dir, { later: 'work' });
    await elsewhere.api.save(id);
    await apply(concluded, elsewhere);
    expect(readTree(root)).toEqual({ a: 'two' });
    expect(readTree((await open()).dir).later).toBe('work');
  });

  test('two hosts that apply at once never both do, and leave the folder whole', async () => {
    const { root, propose } = await project({ a: 'one' });
    const concluded = await propose({ a: 'two' });
    const outcomes = await Promise.allSettled([apply(concluded), apply(concluded, elsewhere)]);
    expect(outcomes.filter(({ status }) => status === 'fulfilled').length).toBeLessThanOrEqual(1);
    await here.start();
    const { state } = await findProposal(db, concluded.proposal.digest);
    expect(readTree(root)).toEqual({ a: state === 'applied' ? 'two' : 'one' });
  });

  test('a restore that fails is reported, blocks the folder, and is tried again by any host', async () => {
    const { root, folder, propose } = await project({ a: 'one', b: 'one' });
    const concluded = await propose({ a: 'two', b: 'two' });
    await expect(apply(concluded, dyingAt('swap'))).rejects.toThrow('left half changed');
    writeTree(root, { b: 'mine' });
    const other = await here.api.proposeEdits({ folder, summary: '', edits: [{ path: 'c', content: 'new' }] });
    await expect(apply(other)).rejects.toThrow(/could not put back b.*The originals are in/);
    rmSync(join(root, 'b'));
    await elsewhere.start();
    expect(readTree(root)).toEqual({ a: 'one', b: 'one' });
    expect((await findProposal(db, concluded.proposal.digest)).state).toBe('pending');
  });

  test('an interrupted publication is finished at the next start, with the files as they were', async () => {
    const { id, dir } = await project({ a: 'to be kept' });
    await expect(
      dyingAt('post').api.checkpoint({ workspaceId: id, name: 'interrupted', task: 'later' }),
    ).rejects.toThrow('killed');
    expect((await listCheckpoints(db)).map(({ name }) => name)).not.toContain('interrupted');
    writeTree(dir, { a: 'changed since' });
    await restarted(here).start();
    expect(readTree((await here.api.open({ task: 'later', configuration: '' })).dir)).toEqual({ a: 'to be kept' });
  });

  test('old workspaces are collected, but never one with unapplied work', async () => {
    const [idle, applied, discarded, pending, unsaved] = await Promise.all(
      [1, 2, 3, 4, 5].map(() => project({ a: 'old' })),
    );
    const done = await applied.propose({ a: 'applied' });
    await apply(done);
    await discardProposal(db, (await discarded.propose({ a: 'discarded' })).proposal.digest);
    await pending.propose({ a: 'pending' });
    writeTree(unsaved.dir, { a: 'unsaved' });
    await sql`update workspaces set used_at = now() - interval '30 days'`.execute(db);
    await sql`update blobs set needed_at = now() - interval '30 days'`.execute(db);
    await here.inOrder(() => collect(here.context));
    expect([idle, applied, discarded, pending, unsaved].map(({ dir }) => existsSync(dir))).toEqual([
      false,
      false,
      false,
      true,
      true,
    ]);
    await undo(done);
    expect(readTree(applied.root)).toEqual({ a: 'old' });
  });

  test.skipIf(!has('sandbox'))(
    "a monorepo's packages resolve to the copy, and its dependencies cannot be written",
    async () => {
      const root = writeTree(tempFolder(), {
        'packages/lib/index.js': 'module.exports = 1',
        'node_modules/dep/index.js': 'original',
      });
      mkdirSync(join(root, 'node_modules/@own'));
      symlinkSync('../../packages/lib', join(root, 'node_modules/@own/lib'));
      const validator = `! echo x > node_modules/dep/index.js && mkdir node_modules/.cache && test "$(node -p "require('@own/lib')")" = 2`;
      const { propose } = await project(root, { validator });
      expect(await apply(await propose({ 'packages/lib/index.js': 'module.exports = 2' }))).toContain('passed');
      expect(readFileSync(join(root, 'node_modules/dep/index.js'), 'utf8')).toBe('original');
    },
  );

  test.skipIf(!has('sandbox') || !has('python'))(
    "a Python project's validator imports its environment's packages and the copy's sources",
    async () => {
      const root = writeTree(tempFolder(), { 'src/own.py': 'VALUE = 1' });
      execFileSync('python3', ['-m', 'venv', '--without-pip', join(root, '.venv')]);
      const site = execFileSync(join(root, '.venv/bin/python'), [
        '-c',
        'import site; print(site.getsitepackages()[0])',
      ]);
      writeTree(String(site).trim(), { 'dep.py': 'VALUE = 2', 'own.pth': `${join(root, 'src')}\n` });
      const { propose } = await project(root, {
        validator: 'python -c "import dep, own; assert dep.VALUE == own.VALUE"',
      });
      await expect(apply(await propose({ 'src/own.py': 'VALUE = 3' }))).rejects.toThrow('The validator failed');
      expect(await apply(await propose({ 'src/own.py': 'VALUE = 2' }))).toContain('passed');
    },
  );
});
