import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '#test/folders';
import { testHome } from '#test/sayso';
import { killDuringWrites } from '../../../bench/workspaces/kills.ts';
import { readTree, writeTree } from '../../../bench/workspaces/tree.ts';

test('a proposal is shown, applied by its digest with a receipt, and undone, from the terminal', async () => {
  const home = testHome();
  const json = async (...args) => (await home.run([...args, '--json'])).lines;
  const root = writeTree(join(tempFolder(), 'my $(thesis)'), { 'intro.md': 'One\nTwo\n' });
  expect(await json('folders', 'add', root)).toMatchObject([{ name: 'my $(thesis)', validator: null }]);
  const [{ id, dir }] = await json('workspaces', 'create', '--folder', 'my $(thesis)');
  writeTree(dir, { 'intro.md': 'One\n2\n' });
  const [{ digest }] = await json('workspaces', 'propose', id);

  const unapproved = await home.run(['proposals', 'apply']);
  expect(unapproved.code).toBe(4);
  expect(unapproved.stdout).toContain('--- a/intro.md\n+++ b/intro.md\n@@ -1,2 +1,2 @@\n One\n-Two\n+2\n');
  expect(readTree(root)).toEqual({ 'intro.md': 'One\nTwo\n' });

  expect((await home.run(['proposals', 'apply', digest.slice(0, 8)])).code).toBe(0);
  expect(readTree(root)).toEqual({ 'intro.md': 'One\n2\n' });
  expect(await json('receipts')).toMatchObject([
    { tool: 'proposal_apply', arguments: { digest }, status: 'succeeded' },
  ]);
  expect(await home.run(['proposals', 'apply', digest])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('already'),
  });
  expect(await json('proposals', 'undo', digest)).toMatchObject([{ state: 'undone' }]);
  expect(readTree(root)).toEqual({ 'intro.md': 'One\nTwo\n' });
});

test('a host that is killed as it begins to apply or undo leaves the folder whole at its next start', async () => {
  expect(await killDuringWrites({ dir: tempFolder(), kills: 2, random: () => 0 })).toMatchObject({ broken: 0 });
});
