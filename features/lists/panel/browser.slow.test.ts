import { expect, test } from 'vitest';
import { ask } from '#client/ask';
import { accessibilityFaults, chromiumPath, settled, smallTargets } from '#test/browser';
import { openPanel } from '#test/panel';

test.runIf(chromiumPath)('on a phone, each control acts on its own row, and can be undone', async () => {
  const { client, page, button } = await openPanel({ viewport: { width: 375, height: 900 }, hasTouch: true });
  const lists = async () => (await client.call('list.all', {})).lists;
  const texts = (kind) => async () => (await lists())[0]?.[kind].map(({ text }) => text);
  const told = (text) => page.getByRole('status').getByText(text).waitFor();
  /** Rows move when one arrives, and again when one that has gone stops lingering. */
  async function atRest() {
    await settled(page);
    await page.locator('[inert]').first().waitFor({ state: 'detached' });
  }
  async function enter(label, text) {
    await page.getByLabel(label).fill(text);
    await page.getByLabel(label).press('Enter');
  }
  await button('Menu').click();
  await page.getByRole('link', { name: 'Lists', exact: true }).click();
  await enter('Name of a new list', 'Shopping');
  const typed = ['salt', 'pepper', 'salt and pepper', 'tomatoes, tinned', 'cream for coffee', 'milk (2 litres)'];
  for (const text of typed) await enter('New item for the shopping list', text);
  await expect.poll(texts('items')).toEqual(typed);

  await button('Remove milk (2 litres)').waitFor();
  await atRest();
  // The page's clock stands still, so that these are quick clicks however busy the machine is.
  await page.clock.pauseAt(Date.now() + 60_000);
  await button('Remove salt and pepper').dblclick();
  await told('Removed salt and pepper');
  await button('Remove salt and pepper').waitFor({ state: 'detached' });
  await page.mouse.down();
  await page.mouse.up();
  await page.clock.resume();
  await atRest();
  expect(await texts('items')()).toEqual(typed.toSpliced(2, 1));
  await page.getByRole('button', { name: /^Undo: Removed/ }).click();
  await expect.poll(texts('items')).toEqual(typed);
  await button('Remove salt and pepper').waitFor();
  await button('Remove salt').click();
  await button('Remove pepper').click();
  await expect.poll(texts('items')).toEqual(typed.slice(2));
  await button('Remove pepper').waitFor({ state: 'detached' });
  await atRest();

  await page.getByRole('checkbox', { name: 'cream for coffee' }).click();
  await expect.poll(texts('ticked')).toEqual(['cream for coffee']);
  expect((await ask(client, { text: "what's on my shopping list" })).reply).not.toMatch(/cream/);
  await button('Remove the ticked items').waitFor();
  await atRest();
  await button('Edit tomatoes, tinned').click();
  await enter('New words for tomatoes, tinned', 'Salt and pepper');
  await told('already has salt and pepper');
  await enter('New words for tomatoes, tinned', 'tomatoes, fresh');
  await button('Rename the shopping list').click();
  await button('Edit tomatoes, fresh').waitFor();
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('New name for the shopping list');
  await enter('New name for the shopping list', 'Market');
  await button('Delete the market list').waitFor();
  await atRest();
  expect([await accessibilityFaults(page), await smallTargets(page)]).toEqual([[], []]);
  const before = await lists();
  await button('Delete the market list').click();
  await button('Delete the market list').waitFor({ state: 'detached' });
  await page.getByRole('button', { name: /^Undo: Deleted/ }).click();
  await told('back on your market list');
  expect(await lists()).toEqual(before);

  await button('Delete the market list').waitFor();
  await enter('New item for the market list', 'cream for coffee');
  await expect.poll(texts('ticked')).toEqual([]);
  expect(await texts('items')()).toEqual(['salt and pepper', 'tomatoes, fresh', 'milk (2 litres)', 'cream for coffee']);
});
