import { cpSync, mkdirSync, readdirSync, realpathSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { createEmbedder, DEFAULT_EMBEDDING_MODEL } from '#models/embedding/create';
import { defaultModelsDir } from '#models/files';
import { sha256 } from '#runtime/sha256';
import { tempFolder } from '#test/folders';
import { createFinder } from './create.ts';

const finder = createFinder({ indexDir: tempFolder() });
afterAll(() => finder.close());

function ownFinder(options) {
  const own = createFinder({ indexDir: tempFolder(), ...options });
  onTestFinished(() => own.close());
  return own;
}

function folder(files, root = realpathSync(tempFolder())) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

const ask = (root, text, using = finder) => using.query({ roots: [root].flat(), text });
const paths = async (...args) => (await ask(...args)).passages.map(({ path }) => path);

const RETRY = 'def retry_upload(job):\n    """Sends a failed upload again."""\n    return send(job)';
const PROJECT = {
  'app/transfer.py': `from .wire import send\n\n${RETRY}\n`,
  'app/wire.py': 'def send(job):\n    return job\n',
  'app/config.py': 'def load(path):\n    return open(path)\n',
  'tests/test_transfer.py': 'from app.transfer import retry_upload\n\ndef test_failed_upload():\n    retry_upload(1)\n',
};
const PAPERS = {
  'lease.md':
    '# Lease\n\n## Rent\n\nPay on the first of the month.\n\n## Animals\n\nNo dogs or cats may be kept in the flat.\n',
  'trip.md': '---\ntags: [holiday]\n---\n# Lisbon\n\nThe train leaves at nine. Visit the café.\n',
  'tokyo.txt': '東京の天気は晴れです\n',
};

describe('ranking', () => {
  const [project, papers] = [folder(PROJECT), folder(PAPERS)];

  it('puts a definition before its test, with its lines, digest and reasons', async () => {
    const { passages, meaning } = await ask(project, 'Where do we retry failed uploads?');
    expect(meaning).toBe('off');
    expect(passages[0]).toMatchObject({
      path: 'app/transfer.py',
      startLine: 3,
      endLine: 5,
      text: RETRY,
      digest: sha256(RETRY),
    });
    expect(passages[0].reasons.map(({ kind }) => kind)).toEqual(['identifier', 'words', 'link']);
  });

  it.each([
    ['retryUpload', 'app/transfer.py'],
    ['tests for failed uploads', 'tests/test_transfer.py'],
    ['configuration loading', 'app/config.py'],
    ['app/wire.py', 'app/wire.py'],
    ['holidays', 'trip.md'],
    ['CAFE', 'trip.md'],
    ['天気', 'tokyo.txt'],
    ['What does my lease say about dogs?', 'lease.md'],
  ])('finds %s across two roots', async (text, path) => {
    expect((await paths([project, papers], text))[0]).toBe(path);
  });

  it.each([
    ['retry_download', ['retry_download']],
    ['Where is UploadScheduler defined?', ['UploadScheduler']],
    ['What does the lease say about Zorblax?', ['Zorblax']],
    ['where is zxqvbn defined', ['zxqvbn']],
    ['how does zxqvbn work', ['zxqvbn']],
    ['?!', []],
  ])('gives no neighbour for %s', async (text, missing) => {
    expect(await ask([project, papers], text)).toMatchObject({ outcome: 'not_found', passages: [], missing });
  });

  it('finds a word by its start, marks it, and ranks the whole word first', async () => {
    const root = folder({ 'a.md': 'Ring the Plumber today.\n', 'b.md': 'A plumb line.\n', 'c.md': 'A plum.\n' });
    const { passages } = await ask(root, 'plumb');
    const marked = passages.map(({ text, marks }) => marks.map(({ start, end }) => text.slice(start, end)));
    expect(marked).toEqual([['plumb'], ['Plumber']]);
  });

  it('answers a question that has more to it than a missing name, and reports the name', async () => {
    expect(await ask(papers, 'Can dogs be kept in the flat on Sunday?')).toMatchObject({
      outcome: 'found',
      missing: ['Sunday'],
    });
  });

  it('gives a file once when roots overlap', async () => {
    expect(await paths([project, join(project, 'app')], 'load')).toHaveLength(1);
  });

  it('refuses an empty query and a root that is not there', async () => {
    await expect(ask(papers, ' ')).rejects.toThrow('Give some words');
    await expect(ask(join(papers, 'gone'), 'rent')).rejects.toThrow('There is no folder or file');
  });
});

describe('reading', () => {
  it('names the documents that it cannot read, indexes the rest, and writes nothing in the folder', async () => {
    const root = folder({ 'cut.docx': 'PK' });
    cpSync(new URL('../documents/fixtures', import.meta.url), root, { recursive: true });
    const before = readdirSync(root);
    const { passages, unreadable } = await ask(root, 'may I keep a cat');
    expect(passages[0]).toMatchObject({ path: 'lease.pdf', anchor: 'page 3' });
    expect(unreadable.map(({ path, cause }) => `${path} ${cause}`)).toEqual([
      'cut.docx damaged',
      'form.pdf partly scanned',
      'locked.pdf encrypted',
      'locked.xlsx encrypted',
      'scan.pdf scanned',
    ]);
    expect(passages[0]).toMatchObject(await finder.reopen(passages[0]));
    expect(await paths(join(root, 'plan.pptx'), 'warehouse cat crew')).toEqual(['plan.pptx']);
    expect(readdirSync(root)).toEqual(before);
  });

  it('neither finds nor reopens what is ignored, secret, outside the root or in the home', async () => {
    const outside = folder({ 'a.txt': 'walrus' });
    const root = folder({
      '.gitignore': 'out/',
      'out/a.txt': 'walrus',
      '.env': 'walrus',
      'a.png': 'walrus',
      'home/token': 'walrus',
    });
    symlinkSync(outside, join(root, 'linked'));
    const own = ownFinder({ home: join(root, 'home') });
    expect(await paths(root, 'walrus', own)).toEqual([]);
    const { skipped } = await own.list({ root });
    expect(skipped.map(({ cause }) => cause)).toEqual(['secret', 'binary', 'link leaves folder', 'ignored']);
    for (const path of [
      'out/a.txt',
      '.env',
      'linked/a.txt',
      'home/token',
      join('..', outside.split('/').at(-1), 'a.txt'),
    ]) {
      expect(await own.reopen({ root, path, startLine: 1, endLine: 1 })).toBeNull();
    }
  });

  it('reopens a passage as the file is now', async () => {
    const root = folder({ 'a.txt': 'one\nwalrus' });
    const [hit] = (await ask(root, 'walrus')).passages;
    folder({ 'a.txt': 'one\nseal' }, root);
    expect(await finder.reopen(hit)).toMatchObject({ text: 'one\nseal', fileDigest: sha256('one\nseal') });
    folder({ 'a.txt': 'one' }, root);
    expect(await finder.reopen(hit)).toBeNull();
  });

  it('says what a file imports', async () => {
    const file = await finder.file({ root: folder(PROJECT), path: 'app/transfer.py' });
    expect(file).toMatchObject({
      links: [{ path: 'app/wire.py', line: 1 }],
      passages: [{}, { title: 'retry_upload' }],
    });
  });
});

describe('following changes', () => {
  it('sees edits, new folders, moves, ignore rules and deletions', async () => {
    const root = folder({ 'a.txt': 'seal' });
    const found = () => expect.poll(() => paths(root, 'walrus'), { timeout: 20_000 });
    await found().toEqual([]);
    folder({ 'a.txt': 'walrus', 'new/deep/b.txt': 'walrus' }, root);
    await found().toEqual(['a.txt', 'new/deep/b.txt']);
    renameSync(join(root, 'new'), join(root, 'moved'));
    await found().toEqual(['a.txt', 'moved/deep/b.txt']);
    folder({ 'moved/deep/c.txt': 'walrus', '.gitignore': 'a.txt' }, root);
    await found().toEqual(['moved/deep/b.txt', 'moved/deep/c.txt']);
    rmSync(root, { recursive: true });
    folder({ 'd.txt': 'walrus' }, root);
    await found().toEqual(['d.txt']);
  });

  it('ranks after any series of changes as a new index does', async () => {
    const words = fc.array(fc.constantFrom('seal', 'walrus', 'ice', '\n# floe\n', '[a](a.md)'), { minLength: 1 });
    const change = fc.tuple(fc.constantFrom('a.md', 'b.md', 'x/c.txt', 'x/y/d.py'), fc.option(words));
    const property = fc.asyncProperty(fc.array(change), async (changes) => {
      const root = folder({});
      for (const [path, text] of changes) {
        await ask(root, 'seal');
        if (text) folder({ [path]: text.join(' ') }, root);
        else rmSync(join(root, path), { force: true });
      }
      const copy = folder({});
      cpSync(root, copy, { recursive: true });
      const ranked = async (at) => (await ask(at, 'walrus on ice')).passages.map((hit) => ({ ...hit, root: '' }));
      await expect.poll(() => ranked(root), { timeout: 20_000 }).toEqual(await ranked(copy));
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });

  it('survives a restart, changes made meanwhile and a torn index, and forgets on request', async () => {
    const [root, indexDir] = [folder(PAPERS), tempFolder()];
    const first = ownFinder({ indexDir });
    await ask(root, 'rent', first);
    await first.close();
    const stored = join(indexDir, readdirSync(indexDir)[0]);
    writeFileSync(join(stored, readdirSync(stored)[0]), 'torn');
    folder({ 'tokyo.txt': 'rent' }, root);
    const second = ownFinder({ indexDir });
    expect(await ask(root, 'rent train', second)).toEqual(await ask(root, 'rent train'));
    await second.forget({ root });
    expect(readdirSync(indexDir)).toEqual([]);
  });
});

describe('meaning', () => {
  const embedder = createEmbedder({ model: DEFAULT_EMBEDDING_MODEL, modelsDir: defaultModelsDir() });
  afterAll(() => embedder.close());

  it('answers by words while embeddings are pending, and says so', async () => {
    const stuck = { model: 'stuck', embed: () => new Promise(() => {}) };
    const result = await ask(folder(PAPERS), 'rent', ownFinder({ embedder: () => stuck }));
    expect(result).toMatchObject({ outcome: 'found', meaning: 'pending' });
  });

  it('finds other words for the same thing, keeps its vectors, and embeds only what an edit changed', async () => {
    const embedded = [];
    const embed = (texts, options) => {
      if (options.background) embedded.push(...texts);
      return embedder.embed(texts, options);
    };
    const [root, options] = [folder(PAPERS), { indexDir: tempFolder(), embedder: () => ({ ...embedder, embed }) }];
    const first = ownFinder(options);
    await first.settle({ roots: [root] });
    await first.close();

    const second = ownFinder(options);
    const { passages, meaning } = await ask(root, 'are pets allowed', second);
    expect([meaning, passages[0].title, passages[0].reasons[0].kind]).toEqual(['used', 'Lease > Animals', 'meaning']);
    expect((await ask(root, 'What does my lease say about pets?', second)).passages[0].title).toBe('Lease > Animals');
    expect(await paths(root, 'quantum chromodynamics', second)).toEqual([]);

    embedded.length = 0;
    folder({ 'lease.md': PAPERS['lease.md'].replace('first', 'third') }, root);
    await expect.poll(() => paths(root, 'third', second), { timeout: 20_000 }).toContain('lease.md');
    await second.settle({ roots: [root] });
    expect(embedded).toEqual([expect.stringContaining('third')]);
  });
});
