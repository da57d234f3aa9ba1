import { expect, test } from 'vitest';
import { accessibilityFaults, chromiumPath } from '#test/browser';
import { openPanel } from '#test/panel';

test.runIf(chromiumPath)("a receipt's button undoes that change, and the receipt says so", async () => {
  const { client, page, type } = await openPanel({ viewport: { width: 375, height: 800 } });
  const items = async () => (await client.call('list.all', {})).lists[0].items.map(({ text }) => text);
  const receipt = (tool) => page.locator(`[data-tool=${tool}]`);
  const undoButton = (tool) => receipt(tool).getByRole('button', { name: 'Undo' });
  await type('Add milk and eggs to my shopping list');
  await undoButton('list_add').waitFor();
  await type('Clear my shopping list');
  await undoButton('list_clear').waitFor();
  await type('Set a timer for 5 minutes');
  await undoButton('timer_start').waitFor();

  await undoButton('list_clear').click();
  await receipt('list_clear').getByText('Undone').waitFor();
  expect(await items()).toEqual(['milk', 'eggs']);
  expect((await client.call('timer.list', {})).timers).toHaveLength(1);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.reload();
  await receipt('list_clear').getByText('Undone').waitFor();
  await receipt('undo').getByRole('button', { name: 'Redo' }).click();
  await undoButton('list_clear').waitFor();
  expect(await items()).toEqual([]);
});
