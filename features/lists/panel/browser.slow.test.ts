import { expect, test } from 'vitest';
import { accessibilityFaults, chromiumPath } from '#test/browser';
import { openPanel } from '#test/panel';

const WAIT = { timeout: 60_000 };

test.runIf(chromiumPath)('on a phone, a list can be changed', async () => {
  const { page, button, type } = await openPanel({ viewport: { width: 375, height: 700 } });
  await type('Add milk to my shopping list');
  await button('Menu').click();
  await page.getByRole('link', { name: 'Lists', exact: true }).click();
  await page.getByLabel('New item for the shopping list').fill('eggs');
  await button('Add').click();
  await page.getByRole('status').getByText('eggs').waitFor();
  await button('Remove milk').click();
  await expect.poll(() => page.getByRole('listitem').allTextContents(), WAIT).toEqual(['eggs']);
  expect(await accessibilityFaults(page)).toEqual([]);
});
