import { expect, test } from 'vitest';
import { accessibilityFaults, chromiumPath } from '#test/browser';
import { openPanel } from '#test/panel';

test.runIf(chromiumPath)('Today shows what is added, and drops a part that is left out', async () => {
  const { page, type } = await openPanel();
  await type('Add wash the car to my to-do list');
  await page.getByRole('link', { name: 'Today', exact: true }).click();
  const toDos = page.getByRole('region', { name: 'To-dos' });
  await toDos.getByText('wash the car').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('checkbox', { name: 'To-dos' }).click();
  await toDos.waitFor({ state: 'detached' });
});
