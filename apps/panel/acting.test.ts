import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { ask } from '#client/ask';
import { accessibilityFaults, chromiumPath, launchBrowser, loggedIn, visit } from '#test/browser';
import { ADD_NOTE, mcpTool, stdioServer } from '#test/mcp';
import { startScriptedModel } from '#test/scripted-model';
import { startServe } from '#test/serve';

const WAIT = { timeout: 60_000 };
const PHONE = { viewport: { width: 375, height: 700 }, colorScheme: 'dark' };
const MARKUP = '<img src="/pixel" onerror="window.ran = true"> **Find** notes';
const NOTE = { text: 'The boiler was serviced today. The next service is due in March.' };

describe.skipIf(!chromiumPath)('acting from the panel in Chromium', () => {
  let browser, model, served, client, current, notes, nextTool;

  beforeAll(async () => {
    model = await startScriptedModel(({ tools }) => {
      if (!nextTool || !tools.includes(nextTool)) return 'That is in your notebook.';
      const name = nextTool;
      nextTool = undefined;
      return { toolCalls: [{ name, arguments: NOTE }] };
    });
    served = await startServe();
    client = served.client();
    await client.call('settings.save', { changes: { model: 'scripted', baseUrl: model.url } });
    notes = stdioServer([ADD_NOTE, mcpTool('hang', 'Waits.')]);
    await client.call('mcp.add', { name: 'notes', ...notes.entry });
    browser = await launchBrowser({ microphone: 'test/fixtures/audio/no.wav' });
  });
  afterEach(async () => {
    await current.page.close();
    expect(current.errors).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), model?.close()]));

  async function open(path, options) {
    const storageState = loggedIn(served);
    current = await visit(browser, `${served.url}/#/${path}`, { storageState, ...options });
    return current.page;
  }
  const button = (name) => current.page.getByRole('button', { name, exact: true });
  const receipt = (outcome) => current.page.locator('.receipt-outcome').getByText(outcome, { exact: true });
  const callsOf = (tool) => notes.logged('call').filter(({ call }) => call === tool);
  function request(tool, more) {
    nextTool = tool;
    return client.call('turn.submit', { text: 'Note that the boiler was serviced', task: 'notes', ...more });
  }

  test('a tool waits with its arguments in full, and a double click on Yes runs it once', async () => {
    await request('notes__add', { new: true });
    const page = await open('');
    const question = page.getByRole('group', { name: 'Allow this? notes__add' });
    expect(JSON.parse(await question.locator('pre').textContent())).toEqual(NOTE);
    await page.getByRole('link', { name: 'Approvals 1 waiting' }).waitFor();
    expect(callsOf('add')).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);

    await button('Yes').dblclick();
    await receipt('Approved').waitFor();
    await receipt('Done').waitFor();
    await page.getByRole('link', { name: 'Approvals', exact: true }).waitFor();
    expect(callsOf('add')).toEqual([{ call: 'add', input: NOTE }]);
  });

  test("another conversation's question is answered on a phone, and the permission is revoked", async () => {
    await request('notes__add', { new: true });
    await client.call('conversation.open', { new: true });
    const page = await open('', PHONE);
    await page.getByRole('link', { name: 'Approvals: 1 waiting' }).click();
    await button('Always allow').waitFor();
    await button('Always allow').press('Enter');
    await button('Revoke notes__add').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await button('Revoke notes__add').click();
    await page.getByText('notes__add will ask again.').waitFor();
    expect((await client.call('permission.list', {})).permissions).toEqual([]);
  });

  test('slow work frees the composer, even after a reload; cancelled, it is uncertain until settled', async () => {
    await request('notes__hang', { new: true, allow: ['notes__hang'] });
    const page = await open('', PHONE);
    await page.getByText('Working in the background').waitFor();
    await page.reload();
    await page.getByText('Working in the background').waitFor();
    expect(await button('Stop').count()).toBe(0);
    await button('Cancel').click();
    await button('It did not').waitFor();
    await button('It did not').click();
    await receipt('Failed').first().waitFor();
    expect(callsOf('hang')).toHaveLength(1);
  });

  test('a question that expires loses its buttons', async () => {
    await client.call('conversation.open', { new: true });
    await client.call('settings.save', { changes: { approvalSeconds: '2' } });
    const page = await open('');
    await page.getByText('Just say so.').waitFor();
    await request('notes__add');
    await receipt('Expired').waitFor();
    expect(await button('Yes').count()).toBe(0);
    await client.call('settings.save', { changes: { approvalSeconds: null } });
  });

  test('a server is added, shows its words as text, links to its task and is removed', async () => {
    const { entry } = stdioServer([mcpTool('find', MARKUP)]);
    const page = await open('mcp', { colorScheme: 'dark', viewport: { width: 1100, height: 1100 } });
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

  test('a missed reminder waits until it is closed; a new one notifies and joins its conversation', async () => {
    const unseen = async () => (await client.call('reminder.list', { state: 'unseen' })).reminders;
    await ask(client, { text: 'Remind me in 1 second to stretch', new: true });
    await ask(client, { text: 'Remind me next Friday at nine to call the bank' });
    await expect.poll(unseen, WAIT).toHaveLength(1);
    const page = await open('', { permissions: ['notifications'] });
    await page.getByRole('log').getByText('Reminder: stretch.').waitFor();
    await button('Hide this announcement').click();
    await expect.poll(unseen, WAIT).toEqual([]);

    await page.evaluate(`window.notified = [];
      window.Notification = class { static permission = 'granted'; constructor(_, options) { notified.push(options); } }`);
    await ask(client, { text: 'Remind me in 1 second to stand' });
    await page.getByRole('article').getByText('Reminder: stand.').waitFor();
    expect(await page.evaluate('notified')).toMatchObject([{ tag: (await unseen())[0].id, body: 'Reminder: stand.' }]);

    await page.getByRole('link', { name: 'Reminders' }).click();
    await button('Cancel call the bank').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await button('Cancel call the bank').click();
    await page.getByText('Nothing is scheduled.').waitFor();
    await button('Snooze').click();
    await button('Cancel stand').waitFor();
  });

  test('spending is shown against a cap that is saved in Settings', async () => {
    await ask(client, { text: 'Tell me a story', task: 'converse', new: true });
    const page = await open('settings', PHONE);
    await page.getByLabel('Tokens a day').fill('900000');
    await page.getByLabel('Tokens a day').press('Enter');
    const spending = page.getByRole('region', { name: 'Spending' });
    await spending.getByText(/used [1-9][\d,]* of 900,000/).waitFor();
    await spending.getByRole('radio', { name: 'Model' }).check();
    await spending.getByRole('cell', { name: 'scripted' }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
