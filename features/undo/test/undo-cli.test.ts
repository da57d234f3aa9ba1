import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { overridesFrom } from '#server/installation';
import { tempFolder } from '#test/folders';
import { testHost } from '#test/host';
import { testHome } from '#test/sayso';

test('`sayso undo` works in a restored home, and asks before it touches a folder', async () => {
  const { host, ask } = await testHost('embedded');
  const methods = host.handlersFor(overridesFrom({}));
  const path = tempFolder();
  writeFileSync(join(path, 'a.txt'), 'old');
  const { folder } = await methods['folder.add']({ path, name: 'notes' });
  const edits = [{ path: 'a.txt', content: 'new' }];
  const { proposal } = await host.workspaces.proposeEdits({ folder, summary: 'Newer.', edits });
  await ask('add milk and eggs to my shopping list');
  await ask('clear my shopping list');
  const apply = { tool: 'proposal_apply', arguments: { digest: proposal.digest, folder: 'notes' } };
  await ask('Apply', { call: apply, allow: [apply.tool] });
  expect((await ask('put it back')).receipts).toMatchObject([{ tool: 'proposal_undo', status: 'awaiting-approval' }]);
  const backup = await methods['local.backup.create']({ path: tempFolder() });

  const home = testHome();
  const run = (...args) => home.run([...args, '--json']);
  await run('restore', backup.path);
  expect(await run('undo')).toMatchObject({ code: 4, lines: [{ receipts: [{ tool: 'proposal_undo' }] }] });
  expect(readFileSync(join(path, 'a.txt'), 'utf8')).toBe('new');
  expect((await run('undo', 'clearing', 'the', 'list')).lines[0].reply).toContain('milk and eggs');
  const [newest] = (await run('undo', '--list')).lines;
  expect((await run('undo', '--id', newest.id.slice(0, 8))).lines).toMatchObject([{ status: 'completed' }]);
  expect((await run('ask', "what's on my shopping list")).lines[0].reply).toContain('empty');
  expect((await run('undo', '--id', 'zz')).code).toBe(2);
  await home.stop();
});
