import { expect, test } from 'vitest';
import { accessibilityFaults, chromiumPath } from '#test/browser';
import { ADD_NOTE, mcpTool, stdioServer } from '#test/mcp';
import { openPanel } from '#test/panel';

const MARKUP = '<img src="/pixel" onerror="window.ran = true"> **Find** notes';

test.runIf(chromiumPath)('a server is added, shows its words as text, links to its task and is removed', async () => {
  const { entry } = stdioServer([mcpTool('find', MARKUP)]);
  const { client, page, button } = await openPanel({ colorScheme: 'dark', viewport: { width: 1100, height: 1100 } });
  await client.call('mcp.add', { name: 'notes', ...stdioServer([ADD_NOTE]).entry });
  await page.getByText('Work', { exact: true }).click();
  await page.getByRole('link', { name: 'MCP servers' }).click();
  await page.getByLabel('Name', { exact: true }).fill('diary');
  await page.getByLabel('Program').fill(entry.command);
  await page.getByLabel('Arguments').fill(entry.args.join('\n'));
  await button('Add server').click();
  const card = page.getByRole('region', { name: 'diary' });
  await card.getByText('Connected').waitFor();
  await card.getByText('1 tool').click();
  await card.getByText(MARKUP).waitFor();
  expect(await card.getByRole('link', { name: 'Edit its task' }).getAttribute('href')).toBe('#/tasks/diary');
  expect(await accessibilityFaults(page)).toEqual([]);

  await card.getByRole('button', { name: 'Remove' }).click();
  await button('Remove the server').click();
  await card.waitFor({ state: 'detached' });
  expect((await client.call('mcp.list', {})).servers.map(({ name }) => name)).toEqual(['notes']);
});
