import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { ask } from '#client/ask';
import { accessibilityFaults, chromiumPath, launchBrowser, loggedIn, settled, visit } from '#test/browser';
import { startScriptedModel } from '#test/scripted-model';
import { startServe } from '#test/serve';

const WAIT = { timeout: 60_000 };
const NEW_YORK = 'America/New_York';

describe.skipIf(!chromiumPath)('reminders on several devices', () => {
  let browser, model, served, client;
  const visits = [];

  beforeAll(async () => {
    model = await startScriptedModel(() => 'Once there was a lighthouse.');
    served = await startServe({ env: { TZ: 'UTC', SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: model.url } });
    client = served.client();
    browser = await launchBrowser({ microphone: 'test/fixtures/audio/no.wav' });
  });
  afterEach(async () => {
    for (const { page, errors } of visits.splice(0)) {
      await page.close();
      expect(errors).toEqual([]);
    }
    for (const { id } of await scheduled()) await client.call('reminder.cancel', { id });
  });
  afterAll(() => Promise.all([browser?.close(), model?.close()]));

  async function open(options = {}) {
    visits.push(await visit(browser, served.url, { storageState: loggedIn(served), ...options }));
    return visits.at(-1).page;
  }
  async function type(page, text) {
    await page.locator('#composer').fill(text);
    await page.locator('#composer').press('Enter');
  }
  const scheduled = async () => (await client.call('reminder.list', { state: 'scheduled' })).reminders;
  const button = (page, name) => page.getByRole('button', { name, exact: true });

  test("times are in the asking device's zone, unless the setting names one", async () => {
    await ask(client, { text: 'what time is it' });
    const page = await open({ timezoneId: NEW_YORK });
    await page.getByRole('article').waitFor();
    await type(page, 'remind me tomorrow at 10 am to call');
    await page.getByRole('article').getByText("I'll remind you tomorrow at 10 am").first().waitFor();
    const [{ dueAt }] = await scheduled();
    expect(new Date(dueAt).toLocaleTimeString('en-GB', { timeZone: NEW_YORK })).toBe('10:00:00');
    await page.getByRole('link', { name: 'Reminders' }).click();
    await page.getByText(`Times are in ${NEW_YORK}, the time zone of this device.`).waitFor();

    const fromTokyo = { TZ: 'Asia/Tokyo', SAYSO_TOKEN: served.token };
    const listed = await served.home.run(['ask', 'what are my reminders', '--url', served.url], { env: fromTokyo });
    expect(listed.stdout).toMatch(/at (11 pm|12 am)/);
    expect((await served.home.run(['reminders'], { env: fromTokyo })).stdout).toMatch(/at (11 pm|12 am)/);
    expect((await served.home.run(['config', 'get', 'timeZone'], { env: fromTokyo })).stdout).toBe('Asia/Tokyo\n');
    expect((await served.fetch('/api/reminder.list?timeZone=Mars', {})).status).toBe(400);
    expect(await (await served.fetch(`/api/reminder.list?timeZone=${NEW_YORK}`, {})).text()).toContain('at 10 am');

    await client.call('settings.save', { changes: { timeZone: 'Europe/Paris' } });
    await page.getByText('Times are in Europe/Paris, as set in Settings.').waitFor();
  });

  test('a snooze on one device takes the banner off the other', async () => {
    const pages = [await open(), await open()];
    for (const page of pages) await page.getByRole('article').first().waitFor();
    await ask(client, { text: 'remind me in 1 second to stand' });
    for (const page of pages) await button(page, 'Snooze').waitFor();
    await button(pages[0], 'Snooze').click();
    for (const page of pages) await button(page, 'Snooze').waitFor({ state: 'detached' });
    expect(await scheduled()).toMatchObject([{ text: 'stand' }]);
  });

  test('a missed reminder waits until it is closed; a new one notifies and joins its conversation', async () => {
    const unseen = async () => (await client.call('reminder.list', { state: 'unseen' })).reminders;
    await ask(client, { text: 'Remind me in 1 second to stretch', new: true });
    await ask(client, { text: 'Remind me next Friday at nine to call the bank' });
    await expect.poll(unseen, WAIT).toHaveLength(1);
    const page = await open({ permissions: ['notifications'] });
    await page.getByRole('log').getByText('Reminder: stretch.').waitFor();
    await button(page, 'Hide this announcement').click();
    await expect.poll(unseen, WAIT).toEqual([]);

    await page.evaluate(`window.notified = [];
      window.Notification = class { static permission = 'granted'; constructor(_, options) { notified.push(options); } }`);
    await ask(client, { text: 'Remind me in 1 second to stand' });
    await page.getByRole('article').getByText('Reminder: stand.').waitFor();
    expect(await page.evaluate('notified')).toMatchObject([{ tag: (await unseen())[0].id, body: 'Reminder: stand.' }]);

    await page.getByRole('link', { name: 'Reminders' }).click();
    await button(page, 'Cancel call the bank').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await button(page, 'Cancel call the bank').click();
    await page.getByText('Nothing is scheduled.').waitFor();
    await settled(page);
    await button(page, 'Snooze').click();
    await button(page, 'Cancel stand').waitFor();
  });

  test('a reminder is added, edited and cancelled on its page, and the cancellation is undone', async () => {
    const page = await open();
    await page.getByRole('link', { name: 'Reminders' }).click();
    const text = 'ring Sam at 5, and Jo';
    await page.getByLabel('Remind me to').fill(text);
    await page.getByLabel('When').fill('whenever');
    await button(page, 'Add').click();
    await page.getByRole('status').locator('.notice.warning').waitFor();
    await page.getByLabel('When').fill('tomorrow at 10 am');
    await button(page, 'Add').click();
    await button(page, `Edit ${text}`).click();
    await page.getByLabel('Subject').fill('ring Jo');
    await page.getByLabel('New time').fill('every day at 8 am');
    expect(await accessibilityFaults(page)).toEqual([]);
    await button(page, 'Save').click();
    await button(page, 'Cancel ring Jo').click();
    await page.getByRole('button', { name: /^Undo: Cancelled/ }).click();
    await expect.poll(scheduled, WAIT).toMatchObject([{ text: 'ring Jo', when: 'every day at 8 am' }]);
  });

  test('a saved webhook is removed in Settings, together with its token', async () => {
    const changes = { webhookUrl: 'http://127.0.0.1:9/hook', webhookToken: 'tk' };
    await client.call('settings.save', { changes });
    const saved = async () =>
      (await client.call('settings.list', {})).settings.flatMap(({ name, source }) =>
        name.startsWith('webhook') && source === 'file' ? name : [],
      );
    const page = await open();
    await page.getByRole('link', { name: 'Settings' }).click();
    await settled(page);
    const webhook = page.getByRole('form', { name: 'Webhook' });
    await webhook.getByLabel('Webhook address', { exact: true }).fill('typed by mistake');
    await webhook.getByLabel('Webhook address', { exact: true }).fill('');
    await button(webhook, 'Save').click();
    await page.getByText('Nothing was changed.').waitFor();
    expect(await saved()).toHaveLength(2);
    expect(await accessibilityFaults(page)).toEqual([]);

    await button(page, 'Remove the saved Webhook address').click();
    await button(webhook, 'Save').click();
    await page.getByText('the saved Webhook address').waitFor({ state: 'detached' });
    expect(await saved()).toEqual([]);
  });
});
