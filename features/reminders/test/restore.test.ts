import { expect, test } from 'vitest';
import { overridesFrom } from '#server/installation';
import { archiveOf, entriesOf, overdue } from '#test/backups';
import { tempFolder } from '#test/folders';
import { testHost } from '#test/host';
import { testHome } from '#test/sayso';

test('a restored home tells an overdue reminder late, and runs no overdue routine', async () => {
  const { host, ask } = await testHost('embedded');
  for (const text of [
    'add oat milk to my shopping list',
    'remind me in 3 hours to water the ferns',
    'every Monday at 7am read my shopping list',
  ]) {
    expect((await ask(text)).status).toBe('completed');
  }
  const { path } = await host.handlersFor(overridesFrom({}))['local.backup.create']({ path: tempFolder() });
  const later = await archiveOf(overdue(await entriesOf(path), 'reminders', 'due_at'));

  const home = testHome();
  const lines = async (...args) => (await home.run([...args, '--json'])).lines;
  expect(await lines('restore', later)).toMatchObject([{ skippedRoutines: 1 }]);
  await expect.poll(() => lines('reminders')).toHaveLength(1);
  const said = (await lines('history')).filter(({ role }) => role === 'assistant').map(({ text }) => text);
  expect(said.at(-1)).toContain('water the ferns');
  expect((await lines('receipts')).map(({ tool }) => tool)).not.toContain('list_read');
  await home.stop();
});
