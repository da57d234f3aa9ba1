import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { ask } from '#client/ask';
import {
  accessibilityFaults,
  chromiumPath,
  launchBrowser,
  loggedIn,
  settled,
  smallTargets,
  visit,
} from '#test/browser';
import { ADD_NOTE, mcpTool, stdioServer } from '#test/mcp';
import { startScriptedModel } from '#test/scripted-model';
import { startServe } from '#test/serve';

const PHONE = { viewport: { width: 375, height: 700 }, colorScheme: 'dark' };
const NOTE = { text: 'The boiler was serviced today. The next service is due in March.' };

describe.skipIf(!chromiumPath)('acting from the panel in Chromium', () => {
  let browser, model, served, client, current, notes, nextTool;
  let requests = 0;
  /** Each request has its own words, so that a turn which is still running cannot take the next one's call. */
  const latestRequest = () => `Note that boiler ${requests} was serviced`;

  beforeAll(async () => {
    model = await startScriptedModel(({ tools, lastUser }) => {
      if (!tools.includes(nextTool) || !lastUser.includes(latestRequest())) return 'That is in your notebook.';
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
    requests++;
    return client.call('turn.submit', { text: latestRequest(), task: 'notes', ...more });
  }

  test('a tool waits with its arguments in full, and a double click on Yes runs it once', async () => {
    await request('notes__add', { new: true });
    const page = await open('');
    const question = page.getByRole('group', { name: 'Allow this? Notes: add' });
    expect(await question.innerText()).toContain(NOTE.text);
    expect(await question.innerText()).not.toMatch(/notes__add|[{}]/);
    await question.getByText('The exact call').click();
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
    await client.call('turn.wait', { turnId: (await request('notes__add', { new: true })).turnId });
    await client.call('conversation.open', { new: true });
    const page = await open('', PHONE);
    await page.getByRole('link', { name: 'Approvals: 1 waiting' }).click();
    const reply = page.locator('.column > .outcome > .notice');
    await page.getByText('Nothing. “Always allow” puts a tool here.').waitFor();
    await button('Always allow').press('Enter');
    await reply.waitFor();
    await button('Revoke Notes: add').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await button('Revoke Notes: add').click();
    await page.getByText('will ask again.').waitFor();
    expect((await client.call('permission.list', {})).permissions).toEqual([]);
    await button('Revoke Notes: add').waitFor({ state: 'detached' });
    await page.getByText('Nothing is waiting.').waitFor();

    await request('notes__add', { new: true });
    await button('Always allow').click();
    await button('Revoke Notes: add').waitFor();
    expect(await page.getByText('will ask again.').count()).toBe(0);
    await reply.waitFor();
    await client.call('permission.revoke', { tool: 'notes__add' });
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

  test("a removed server's questions offer nothing that would fail, and an answer settles its turn", async () => {
    const diary = stdioServer([ADD_NOTE, mcpTool('hang', 'Waits.')]);
    await client.call('mcp.add', { name: 'diary', ...diary.entry });
    await request('diary__hang', { new: true, task: 'diary', allow: ['diary__hang'] });
    const page = await open('');
    await page.getByText('Working in the background').waitFor();
    await request('diary__add', { task: 'diary' });
    await button('Yes').waitFor();
    await client.call('mcp.remove', { name: 'diary' });
    await page.getByText('Diary: add. Its server was removed or replaced.').waitFor();
    await page.getByText('the call cannot be made now').waitFor();
    expect([await button('Yes').count(), await button('Try again').count()]).toEqual([0, 0]);
    await button('It happened').click();
    await page.getByText('Settled.').waitFor();
    await page.getByText('Incomplete.').waitFor({ state: 'detached' });
  });

  test('a confirmation keeps its stars, and a question is no failure', async () => {
    await ask(client, {
      text: 'Add them',
      new: true,
      call: { tool: 'list_add', arguments: { items: ['2*4', '_2*6_'], list: 'timber' } },
    });
    await ask(client, { text: 'Remind me to call Ann tomorrow' });
    const page = await open('');
    await page.locator('.markdown').getByText('2*4 and _2*6_').waitFor();
    await receipt('Asked').waitFor();
    expect(await page.locator('.receipt-say').allInnerTexts()).toEqual([
      'Add to a list',
      expect.stringMatching(/^Add a \w+$/),
    ]);
    expect(await page.locator('.request').allInnerTexts()).toEqual(['Remind me to call Ann tomorrow']);
  });

  test('on a phone, every control of every page is large enough for a finger', async () => {
    await ask(client, { text: 'Add milk to my shopping list', new: true });
    await ask(client, { text: 'Set a timer for five hours' });
    await ask(client, { text: 'Remind me to call Ann tomorrow at 9 am' });
    await request('notes__add');
    const page = await open('', { ...PHONE, hasTouch: true });
    await button('Yes').waitFor();
    await button('Menu').click();
    const small = await smallTargets(page);
    const paths = await page.locator('nav a').evaluateAll((links) => links.map((link) => link.hash));
    expect(paths.length).toBeGreaterThan(8);
    await page.keyboard.press('Escape');
    for (const path of paths) {
      await page.goto(`${served.url}/${path}`);
      await settled(page);
      small.push(...(await smallTargets(page)));
    }
    expect([...new Set(small)]).toEqual([]);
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

  test('spending is shown against a cap that is saved in Settings', async () => {
    await ask(client, { text: 'Tell me a story', task: 'converse', new: true });
    const page = await open('settings', PHONE);
    await settled(page);
    await page.getByLabel('Tokens a day').fill('900000');
    await page.getByLabel('Tokens a day').press('Enter');
    const spending = page.getByRole('region', { name: 'Spending' });
    await spending.getByText(/used [1-9][\d,]* of 900,000/).waitFor();
    await settled(page);
    await spending.getByRole('radio', { name: 'Model' }).check();
    await spending.getByRole('cell', { name: 'scripted' }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
