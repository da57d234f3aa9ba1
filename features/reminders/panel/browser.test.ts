import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { ask } from '#client/ask';
import { chromiumPath, launchBrowser, loggedIn, visit } from '#test/browser';
import { startScriptedModel } from '#test/scripted-model';
import { startServe } from '#test/serve';

const WAIT = { timeout: 60_000 };
const NEW_YORK = 'America/New_York';

describe.skipIf(!chromiumPath)('reminders and timers on several devices', () => {
  let browser, model, served, client;
  let answers = [];
  const visits = [];

  beforeAll(async () => {
    model = await startScriptedModel(() => answers.shift() ?? 'Once there was a lighthouse.');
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

  test('Try again runs a request once, however often it is pressed, and is then gone', async () => {
    answers = [{ status: 401, message: 'No.' }];
    const text = 'Tell me a story about a lighthouse';
    const { conversationId, status } = await ask(client, { text, new: true });
    expect(status).toBe('failed');
    const page = await open();
    await button(page, 'Try again').evaluate((pressed) => [pressed.click(), pressed.click()]);
    const statuses = async () =>
      (await client.call('conversation.turns', { conversationId })).turns.map((turn) => turn.status);
    await expect.poll(statuses, WAIT).toEqual(['failed', expect.not.stringMatching(/running|failed/)]);
    await page.reload();
    await page.getByRole('article').nth(1).waitFor();
    expect([await button(page, 'Try again').count(), (await statuses()).length]).toEqual([0, 2]);
  });

  test('the chime sounds through a context that was made during a gesture', async () => {
    const page = await open();
    await page.getByRole('article').first().waitFor();
    await page.evaluate(`window.madeDuring = []; window.tones = 0;
      window.AudioContext = class extends AudioContext { constructor() { super(); madeDuring.push(window.event?.type); } };
      window.OscillatorNode = class extends OscillatorNode { start(at) { super.start(at); tones++; } };`);
    await page.locator('#composer').click();
    for (const name of ['tea', 'egg']) {
      await page.evaluate('tones = 0');
      await ask(client, { text: `set a ${name} timer for 1 second` });
      await expect.poll(() => page.evaluate('tones'), WAIT).toBeGreaterThan(0);
      await button(page, 'Dismiss').click();
      await button(page, 'Dismiss').waitFor({ state: 'detached' });
    }
    expect(await page.evaluate('madeDuring')).toEqual(['click']);
  });
});
