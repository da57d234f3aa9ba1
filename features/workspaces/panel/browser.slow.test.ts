import { renameSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { checkSandbox } from '#runtime/sandbox/sandbox';
import { accessibilityFaults, chromiumPath, launchBrowser, loggedIn, settled, visit } from '#test/browser';
import { tempFolder } from '#test/folders';
import { startServe } from '#test/serve';
import { readTree, writeTree } from '../../../bench/workspaces/tree.ts';

const WAIT = { timeout: 60_000 };
const hasSandbox = await checkSandbox().then(
  () => true,
  () => false,
);
const MARKUP = '<img src="/pixel" onerror="window.ran = true">';
const BEFORE = {
  'src/sum.js': '// Adds two numbers.\nexport function sum(a, b) {\n  return a - b;\n}\n',
  'index.html': '<p>\n',
};
const AFTER = {
  'src/sum.js': BEFORE['src/sum.js'].replace('-', '+'),
  'index.html': `${MARKUP}\n`,
  'NOTES.md': '# Notes\n',
};

describe.skipIf(!chromiumPath)('folders, proposals and workspaces in Chromium', () => {
  let browser, served, client, seen, root;
  const button = (name) => seen.page.getByRole('button', { name, exact: true });
  const shows = (text) => seen.page.getByText(text).first().waitFor();
  const go = (path) => seen.page.goto(`${served.url}/#/${path}`).then(() => settled(seen.page));

  beforeAll(async () => {
    served = await startServe({ env: { SAYSO_MODEL: 'unused' } });
    root = writeTree(tempFolder(), BEFORE);
    await served.home.run(['folders', 'add', root, '--name', 'thesis']);
    client = served.client();
    const { workspace } = await client.call('workspace.create', { folder: 'thesis' });
    writeTree(workspace.dir, AFTER);
    await client.call('workspace.propose', { id: workspace.id, summary: 'The sum subtracted. It adds now.' });
    browser = await launchBrowser({ microphone: 'test/fixtures/audio/no.wav' });
    seen = await visit(browser, served.link);
    await seen.page.getByRole('navigation').first().waitFor();
  });
  afterAll(() => browser?.close());

  test('a reply shows the diff, and links to its proposal', async () => {
    await seen.page.getByLabel('Message').fill('show me the diff');
    await button('Send').click();
    await shows('+  return a + b;');
    await seen.page.getByRole('link', { name: 'Open the proposal for thesis' }).click();
    await button('Apply to thesis').waitFor();
  });

  test('a proposal is read as text, applied and undone', async () => {
    await go('proposals');
    await seen.page.getByRole('link', { name: /thesis/ }).click();
    await shows(MARKUP);
    expect(await accessibilityFaults(seen.page)).toEqual([]);
    await button('Apply to thesis').click();
    await shows('Applied the changes to 3 files in thesis.');
    expect(readTree(root)).toEqual(AFTER);
    await button('Undo').click();
    await shows('I put back 3 files');
    expect(readTree(root)).toEqual(BEFORE);

    await button('Apply to thesis').click();
    await shows('Applied the changes');
    await button('Undo').waitFor();
    await served.client().call('proposal.undo', { digest: seen.page.url().split('/').at(-1) });
    await button('Apply to thesis').waitFor();
    expect(await seen.page.getByText('Applied the changes').count()).toBe(0);
    expect(seen.errors).toEqual([]);
  });

  test('a workspace is kept as a checkpoint', async () => {
    await go('workspaces');
    await seen.page.getByRole('link', { name: 'files in thesis' }).click();
    await seen.page.getByLabel('Paths').fill('src');
    await seen.page.getByLabel('Later runs').selectOption('files');
    await button('Keep').click();
    await shows('Kept 1 file');
    await go('workspaces');
    await button('Unlink from files').waitFor();
    expect(await accessibilityFaults(seen.page)).toEqual([]);
  });

  test('a folder gets a validator, and is removed without touching its files', async () => {
    await go('folders');
    await seen.page.getByLabel('Validator').fill('npm test');
    await button('Save').click();
    await shows('must now pass');
    expect(await accessibilityFaults(seen.page)).toEqual([]);
    await button('Remove thesis').click();
    await button('Remove').click();
    await shows('No folder is registered.');
    expect(readTree(root)).toEqual(BEFORE);
  });

  test('a Folders page that was left open never erases a validator that was set elsewhere', async () => {
    await served.home.run(['folders', 'add', tempFolder(), '--name', 'site']);
    const stored = async () => (await client.call('folder.list', {})).folders[0].validator;
    await go('folders');
    const field = seen.page.getByLabel('Validator');
    await field.waitFor();
    await client.call('folder.validator', { folder: 'site', validator: 'npm test' });
    await button('Save').click();
    await shows('Nothing was changed.');
    await expect.poll(() => field.inputValue(), WAIT).toBe('npm test');

    await field.fill('make check');
    await client.call('folder.validator', { folder: 'site', validator: 'npm run ci' });
    await button('Go on with mine').waitFor();
    await button('Save').click();
    await shows('changed after you opened it');
    expect(await stored()).toBe('npm run ci');
    await button('Go on with mine').click();
    await button('Save').click();
    await shows('must now pass');
    expect(await stored()).toBe('make check');
  });

  test('a browser that followed a link adds a folder, and is told when that has moved', async () => {
    const root = writeTree(`${tempFolder()}/letters`, { 'a.txt': 'Dear Sam' });
    await go('folders');
    await seen.page.getByLabel('Path').fill(`${root}-typo`);
    await button('Add').click();
    await shows('is not a folder');
    await seen.page.getByLabel('Path').fill(root);
    await button('Add').click();
    await shows('is registered as “letters”');
    renameSync(root, `${root}-old`);
    await seen.page.reload();
    await shows('Sayso cannot read it (folder moved or deleted)');
    expect(await accessibilityFaults(seen.page)).toEqual([]);
  });

  test('a token alone adds no folder, even from this machine', async () => {
    const adding = client.call('folder.register', { path: tempFolder(), proof: served.token });
    await expect(adding).rejects.toThrow('sayso link');
    const { page } = await visit(browser, `${served.url}/#/folders`, { storageState: loggedIn(served) });
    await page.getByText('Adding a folder needs proof').waitFor();
    await page.close();
  });

  test.skipIf(!hasSandbox)('Discard stops an Apply that is still checking', async () => {
    const root = writeTree(tempFolder(), { 'a.txt': 'old' });
    await served.home.run(['folders', 'add', root, '--name', 'report', '--validator', 'tail -f /dev/null']);
    const { workspace } = await client.call('workspace.create', { folder: 'report' });
    writeTree(workspace.dir, { 'a.txt': 'new' });
    const { proposal } = await client.call('workspace.propose', { id: workspace.id });
    await go(`proposals/${proposal.digest}`);
    await button('Apply to report').click();
    await button('Checking…').waitFor();
    await button('Discard').click();
    await shows('Discarded the proposal for report');
    await seen.page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
    expect(readTree(root)).toEqual({ 'a.txt': 'old' });
  });
});
