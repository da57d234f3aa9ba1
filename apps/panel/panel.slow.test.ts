import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { ask } from '#client/ask';
import { accessibilityFaults, chromiumPath, launchBrowser, loggedIn, settled, visit } from '#test/browser';
import { startScriptedModel } from '#test/scripted-model';
import { startServe } from '#test/serve';

const HOSTILE = [
  '<script>window.ran = true</script>',
  '<img src="/pixel-a" onerror="window.ran = true">',
  '![cat](/pixel-b) and [click](javascript:window.ran=true)',
  '| Kind | Count |\n| --- | --: |\n| **apples** | 3 |',
  '```html\n<b>code</b>\n```',
].join('\n\n');
const WAIT = { timeout: 60_000 };

describe.skipIf(!chromiumPath)('the panel in Chromium', () => {
  let browser, model, served, client, current;
  const held = [];
  const refusals = [];

  beforeAll(async () => {
    model = await startScriptedModel(async ({ lastUser }) => {
      const request = lastUser.split('\n').at(-1);
      if (request.includes('slowly')) await new Promise((release) => held.push(release));
      if (refusals.length > 0) return refusals.shift();
      return request.includes('poem') ? HOSTILE : 'The capital of France is Paris.';
    });
    served = await startServe({ env: { SAYSO_WAKE_WORD: 'computer' } });
    client = served.client();
    await client.call('settings.save', { changes: { model: 'scripted', baseUrl: model.url } });
    browser = await launchBrowser({ microphone: 'test/fixtures/audio/capital.wav' });
  });
  afterEach(async () => {
    await current.page.close();
    expect(current.errors).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), model?.close()]));

  /** A logged-in page on a new conversation. */
  async function open(options) {
    const { conversationId } = await client.call('conversation.open', { new: true });
    const storageState = loggedIn(served);
    current = await visit(browser, served.url, { storageState, ...options });
    await current.page.getByText('Just say so.').waitFor();
    return { ...current, conversationId };
  }
  const button = (name) => current.page.getByRole('button', { name, exact: true });
  const link = (name) => current.page.getByRole('link', { name, exact: true });
  const composer = () => current.page.getByRole('textbox', { name: 'Message' });
  const turn = (text) => current.page.getByRole('article').filter({ hasText: text });
  const alert = (text) => current.page.getByRole('alert').filter({ hasText: text });
  const callsOf = (name) => current.calls.filter(({ method }) => method === name).map(({ params }) => params);
  async function type(text) {
    await composer().fill(text);
    await composer().press('Enter');
  }

  test('the link logs in and leaves the address bar; a wrong token is refused and the right one works', async () => {
    current = await visit(browser, served.link);
    const { page } = current;
    await page.getByText('Just say so.').waitFor();
    expect(page.url()).not.toContain('login');
    expect(await accessibilityFaults(page)).toEqual([]);

    await link('Settings').click();
    await settled(page);
    await button('Log out').click();
    await page.getByLabel('Token').fill('“wrong');
    await button('Log in').click();
    await alert('refused the token').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByLabel('Token').fill(`“${served.token}” `);
    await button('Log in').click();
    await page.getByRole('heading', { name: 'Language model' }).waitFor();
  });

  test('a typed turn is answered and announced, and its inspector shows the exact prompt', async () => {
    const { page } = await open({ colorScheme: 'dark' });
    await type('What is the capital of France?');
    await button('Inspect').press('Enter');
    await expect.poll(() => page.locator('[aria-live]').textContent()).toBe('The capital of France is Paris.');

    const inspector = page.getByRole('dialog', { name: 'Inspector' });
    await inspector.getByText('The exact prompt').click();
    const sent = model.requests.at(-1);
    expect(await inspector.locator('pre').allTextContents()).toEqual([sent.system, sent.lastUser]);
    expect(await inspector.locator('.waterfall').textContent()).toMatch(/Select.*Execute/);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await expect.poll(() => page.evaluate(() => document.activeElement.textContent.trim())).toBe('Inspect');
  });

  test('a reply shows tables and code in full, and nothing in it runs or loads', async () => {
    const { page } = await open();
    await type('Write me a poem');
    await button('Inspect').waitFor();
    await page.getByText('<b>code</b>', { exact: true }).waitFor();
    expect(await page.getByRole('cell').allTextContents()).toEqual(['apples', '3']);
    expect(await turn('poem').textContent()).toContain('<script>window.ran = true</script>');
    expect(await turn('poem').locator('script, img, a, b').count()).toBe(0);
    expect(await page.evaluate('window.ran')).toBeUndefined();
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('earlier turns load on demand, a draft outlives a reload, and a switch by request is followed', async () => {
    const { page, conversationId } = await open();
    for (let n = 1; n <= 33; n++) await ask(client, { conversationId, text: `What is ${n} plus 1000?` });
    await composer().fill('half a thought');
    await page.reload();
    await button('Show earlier turns').waitFor();
    expect(await composer().inputValue()).toBe('half a thought');
    expect(await page.getByRole('article').count()).toBe(30);
    await settled(page);
    await button('Show earlier turns').scrollIntoViewIfNeeded();
    const place = await turn('What is 4 plus').boundingBox();
    await button('Show earlier turns').click();
    await expect.poll(() => page.getByRole('article').count(), WAIT).toBe(33);
    expect(Math.abs((await turn('What is 4 plus').boundingBox()).y - place.y)).toBeLessThan(2);

    await type('Start a session called thesis');
    await expect.poll(() => page.getByLabel('Session', { exact: true }).inputValue(), WAIT).toBe('thesis');
    await page.getByLabel('Session', { exact: true }).selectOption('home');
    await turn('33 plus 1000').waitFor();
  });

  test('a task is edited and reverted, and an edit of an old revision is refused with its text kept', async () => {
    const { page } = await open();
    await page.getByText('Work', { exact: true }).click();
    await link('Tasks').click();
    await page.getByRole('link', { name: /^timer/ }).click();
    const file = page.getByRole('textbox', { name: 'Task file' });
    const shipped = await file.inputValue();
    await file.fill(`${shipped}Be cheerful.\n`);
    await button('Save').click();
    await page.getByText('Saved. The next').waitFor();
    const { text, revision } = await client.call('task.read', { name: 'timer' });
    expect(text).toContain('Be cheerful.');

    await file.fill(`${shipped}Be brief.\n`);
    await client.call('task.save', { name: 'timer', text: `${shipped}Be formal.\n`, replaces: revision });
    await page.getByText('has changed since you began').waitFor();
    await button('Save').click();
    await alert('changed after you opened it').waitFor();
    expect(await file.inputValue()).toContain('Be brief.');
    expect(await accessibilityFaults(page)).toEqual([]);

    await button('Revert to the shipped task').click();
    await button('Revert the task').click();
    await expect.poll(() => file.inputValue(), WAIT).toBe(shipped);
  });

  test('a new task is saved from the template, is chosen for its example, and can be deleted', async () => {
    const { page } = await open();
    await page.getByText('Work', { exact: true }).click();
    await link('Tasks').click();
    await link('New task').click();
    await page.getByLabel('Name', { exact: true }).fill('Cook');
    await button('Save').click();
    await page.getByRole('heading', { name: 'Task: cook' }).waitFor();
    await page.getByText('Saved. The next request uses it.').waitFor();
    await page.getByLabel('Try a sentence').fill('what should I make for dinner');
    await button('Find its task').click();
    await page.getByRole('status').getByText(/cook/).waitFor();
    await button('Delete').click();
    await button('Delete the task').click();
    await page.getByRole('link', { name: /^timer/ }).waitFor();
    await expect.poll(() => page.getByRole('link', { name: /^cook/ }).count(), WAIT).toBe(0);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('a turn that fails for want of a model leads to the settings, where one is tested and saved', async () => {
    await client.call('settings.save', { changes: { model: 'gpt-5-mini', baseUrl: null } });
    const { page } = await open();
    await type('What is the capital of France?');
    await link('Choose a model').click();
    const form = page.getByRole('form', { name: 'Language model' });
    await form.getByRole('radio', { name: 'Own server' }).check();
    await form.getByLabel('Server address').fill(model.url);
    await form.getByLabel('Model name').fill('scripted');
    await button('Test').click();
    await form.getByText('scripted answered in').waitFor();
    await form.getByRole('button', { name: 'Save' }).click();
    await form.getByText('Saved.').waitFor();
    expect(await page.getByRole('textbox', { name: 'Wake word' }).isDisabled()).toBe(true);
    await page.getByText('SAYSO_WAKE_WORD in the environment sets this').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await link('Conversation').click();
    await button('Try again').click();
    await turn('Paris').getByRole('button', { name: 'Inspect' }).waitFor();
  });

  test('Try again runs a request once, however often it is pressed, and is then gone', async () => {
    const { page, conversationId } = await open();
    refusals.push({ status: 401, message: 'No.' });
    const text = 'Tell me a story about a lighthouse';
    const { status } = await ask(client, { text, conversationId });
    expect(status).toBe('failed');
    await button('Try again').evaluate((pressed) => [pressed.click(), pressed.click()]);
    const statuses = async () =>
      (await client.call('conversation.turns', { conversationId })).turns.map((turn) => turn.status);
    await expect.poll(statuses, WAIT).toEqual(['failed', expect.not.stringMatching(/running|failed/)]);
    await page.reload();
    await page.getByRole('article').nth(1).waitFor();
    expect([await button('Try again').count(), (await statuses()).length]).toEqual([0, 2]);
  });

  test('a dropped socket says so and loses neither the running turn nor what is sent meanwhile', async () => {
    const { page, conversationId } = await open();
    await type('Tell me slowly about France');
    await expect.poll(() => held.length, WAIT).toBe(1);
    await page.evaluate('opened.cut = true; opened.sockets.at(-1).close()');
    await page.getByText('The connection to Sayso was lost').waitFor();
    held.pop()();
    await type('What is 6 times 7?');
    await page.evaluate('opened.cut = false');
    await turn('Paris').waitFor();
    await turn('6 times 7').locator('.markdown').getByText('42').waitFor();
    expect((await client.call('conversation.turns', { conversationId })).turns).toHaveLength(2);

    await type('Tell me slowly about Spain');
    await expect.poll(() => held.length, WAIT).toBe(1);
    await button('Stop').click();
    await turn('Spain').getByText('Stopped.').waitFor();
  });

  test('a denied permission and an insecure origin each say what to do, and typing still works', async () => {
    const { page } = await open({ permissions: [] });
    await button('Microphone').click();
    await alert('The microphone is blocked').waitFor();
    expect(await button('Microphone').getAttribute('aria-pressed')).toBe('false');

    await page.addInitScript(
      'Object.defineProperty(window, "isSecureContext", { value: false }); delete Crypto.prototype.randomUUID',
    );
    await page.reload();
    await page.getByText('Just say so.').waitFor();
    await button('Microphone').click();
    await alert('HTTPS').waitFor();
    await type('What is the capital of France?');
    await turn('Paris').waitFor();
  });

  test('speech in the microphone gets a spoken reply, and listening survives a lost socket and a lost microphone', async () => {
    await client.call('live.start', { mode: 'continuous' });
    await client.call('live.stop', {});
    const { page } = await open({ permissions: ['microphone'] });
    await button('Microphone').click();
    await turn(/capital of France\?.*Paris/)
      .first()
      .waitFor();
    await expect.poll(() => callsOf('live.played').find(({ done }) => done)?.seconds, WAIT).toBeGreaterThan(1);

    await page.getByRole('radio', { name: 'Push to talk' }).check();
    await button('Hold to talk').waitFor();
    await page.keyboard.press('Space');
    await button('Hold to talk').click();
    await expect.poll(() => callsOf('live.press').map(({ down }) => down), WAIT).toEqual([true, false, true, false]);
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.evaluate('opened.sockets.at(-1).close()');
    await expect.poll(() => callsOf('live.start').map(({ mode }) => mode), WAIT).toEqual([undefined, 'push']);
    await button('Hold to talk').waitFor();

    await page.context().clearPermissions();
    await page.evaluate('opened.tracks.at(-1).dispatchEvent(new Event("ended"))');
    await alert('The microphone was disconnected').waitFor();
    await page.context().grantPermissions(['microphone']);
    await button('Try again').click();
    await page.getByText('Hold the button, or Space').waitFor();

    await button('Microphone').click();
    await expect.poll(() => page.evaluate('opened.tracks.every((track) => track.readyState === "ended")')).toBe(true);
  });
});
