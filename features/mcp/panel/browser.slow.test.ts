import { expect, test } from 'vitest';
import { accessibilityFaults, chromiumPath } from '#test/browser';
import { ADD_NOTE, mcpTool, stdioServer } from '#test/mcp';
import { openPanel } from '#test/panel';

const MARKUP = '<img src="/pixel" onerror="window.ran = true"> **Find** notes';

test.runIf(chromiumPath)(
  'a server is added, mended, shows its words as text, links to its task and is removed',
  async () => {
    const { entry } = stdioServer([mcpTool('find', MARKUP)]);
    const { client, page, button } = await openPanel({ colorScheme: 'dark', viewport: { width: 1100, height: 1100 } });
    await client.call('mcp.add', { name: 'notes', ...stdioServer([ADD_NOTE]).entry });
    await page.getByText('Work', { exact: true }).click();
    await page.getByRole('link', { name: 'MCP servers' }).click();
    await page.getByLabel('Name', { exact: true }).fill('diary');
    await page
      .getByLabel('Program')
      .fill(['KEY=k3y', 'no-such-program', ...entry.args.map((arg) => `'${arg}'`)].join(' '));
    await button('Add server').click();
    const card = page.getByRole('region', { name: 'diary' });
    await card.getByText('The command no-such-program was not found').waitFor();
    expect(await card.getByLabel('Environment').inputValue()).toMatch(/^KEY=\[saved-\d\]$/);
    expect(await page.getByText('Added diary.').count()).toBe(0);
    await card.getByLabel('Program').fill(entry.command);
    await button('Save').click();
    await card.getByRole('form').waitFor({ state: 'detached' });
    await card.getByText('Connected').waitFor();
    await card.getByText('1 tool').click();
    await card.getByText(MARKUP).waitFor();
    expect(await card.getByRole('link', { name: 'Edit its task' }).getAttribute('href')).toBe('#/tasks/diary');
    expect(await accessibilityFaults(page)).toEqual([]);

    await card.getByRole('button', { name: 'Remove' }).click();
    await button('Remove the server').click();
    await card.waitFor({ state: 'detached' });
    expect((await client.call('mcp.list', {})).servers.map(({ name }) => name)).toEqual(['notes']);
  },
);
