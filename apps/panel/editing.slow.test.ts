import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { accessibilityFaults, chromiumPath, launchBrowser, settled, visit } from '#test/browser';
import { startServe } from '#test/serve';

const WAIT = { timeout: 60_000 };

describe.skipIf(!chromiumPath)('editing tasks and settings in Chromium', () => {
  let browser, served, page, client;
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const shows = (text) => page.getByText(text).first().waitFor();
  const go = (path) => page.goto(`${served.url}/#/${path}`).then(() => settled(page));

  beforeAll(async () => {
    served = await startServe({ env: {} });
    client = served.client();
    browser = await launchBrowser({ microphone: 'test/fixtures/audio/no.wav' });
    ({ page } = await visit(await browser.newContext({ reducedMotion: 'reduce' }), served.link));
    await page.getByRole('navigation').first().waitFor();
  });
  afterAll(() => browser?.close());

  test('a task file that is set aside is announced, and mended in the editor', async () => {
    mkdirSync(join(served.home.dir, 'tasks'), { recursive: true });
    writeFileSync(join(served.home.dir, 'tasks/haiku.md'), '');
    await client.call('task.route', { text: 'stop' });
    await shows('A task file cannot be used');
    await page.getByRole('link', { name: 'See why' }).click();
    await shows('there is no front matter');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole('link', { name: 'Mend haiku' }).click();
    await page.getByRole('textbox', { name: 'Task file' }).fill('---\ndescription: Haiku\n---\n');
    await button('Save').click();
    await shows('Saved.');
    await page.getByText('Set aside.').waitFor({ state: 'detached' });
    await go('tasks');
    await page.getByRole('link', { name: /^haiku yours/ }).waitFor();
  });

  test('a misspelt tool is pointed out, and no shipped task has one', async () => {
    await go('tasks/+');
    await page.getByLabel('Name', { exact: true }).fill('eggs');
    await page.getByRole('textbox', { name: 'Task file' }).fill('---\ndescription: Eggs\ntools: [timer_strat]\n---\n');
    await button('Save').click();
    await shows('There is no tool "timer_strat". Did you mean "timer_start"?');
    await page.getByRole('heading', { name: 'Task: eggs' }).waitFor();
    const shipped = (await client.call('task.list', {})).tasks.filter(({ source }) => source === 'shipped');
    const read = await Promise.all(shipped.map(({ name }) => client.call('task.read', { name })));
    expect(read.flatMap(({ warning }) => warning ?? [])).toEqual([]);
  });

  test('each tab has its own draft, which outlives a reload and its tab', async () => {
    const file = (tab) => tab.getByRole('textbox', { name: 'Task file' });
    const openTab = async () => (await visit(page.context(), `${served.url}/#/tasks/+`)).page;
    await go('tasks/+');
    await file(page).fill('first');
    await page.reload();
    expect(await file(page).inputValue()).toBe('first');
    const second = await openTab();
    expect(await file(second).inputValue()).toContain('what to cook');
    await file(second).fill('second');
    await second.goto('about:blank');
    await expect.poll(() => page.evaluate('JSON.stringify(localStorage)')).toContain('second');
    await second.close();
    const third = await openTab();
    expect([await file(page).inputValue(), await file(third).inputValue()]).toEqual(['first', 'second']);
    await third.close();
  });

  test('a setting is chosen from a menu, and one that cannot work is refused under its label', async () => {
    await go('settings');
    const save = (name) => button('Save', page.getByRole('form', { name, exact: true })).click();
    await page.getByLabel('Deadline in seconds').fill('0');
    await save('Time');
    await shows('of “Deadline in seconds” is invalid: expected a whole number from 1 to 86,400.');
    await page.getByLabel('Whisper model').selectOption({ label: 'Another…' });
    await page.getByLabel('Hub name or folder').fill('huge');
    await save('Hearing');
    await shows('"huge" is not a Whisper model');
    await page.getByLabel('Whisper model').selectOption('base');
    await page.getByRole('form', { name: 'Hearing' }).getByLabel('Language').selectOption({ label: 'French' });
    await save('Hearing');
    await page.getByRole('heading', { name: 'Réglages' }).waitFor();
    await page.getByRole('link', { name: 'Listes' }).waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe('fr');
    await shows('Enregistré.');
    await settled(page);
    const { settings } = await client.call('settings.list', {});
    expect(settings.find(({ name }) => name === 'language').value).toBe('fr');
    await client.call('settings.save', { changes: { language: null, whisperModel: null } });
    await page.getByText('Enregistré.', { exact: true }).waitFor({ state: 'detached' });
    await page.getByRole('heading', { name: 'Settings' }).waitFor();
  });

  test('a saved key stays when its field is emptied, and is removed by its button', async () => {
    const changes = { braveKey: 'bk', speechKey: 'sk' };
    await client.call('settings.save', { changes });
    const saved = async () =>
      (await client.call('settings.list', {})).settings.flatMap(({ name, source }) => (source === 'file' ? name : []));
    await go('settings');
    await button('Remove the saved Server key').waitFor();
    const voice = page.getByRole('form', { name: 'Voice' });
    await voice.getByLabel('Server key', { exact: true }).fill('typed by mistake');
    await voice.getByLabel('Server key', { exact: true }).fill('');
    await button('Save', voice).click();
    await shows('Nothing was changed.');
    expect(await saved()).toHaveLength(2);
    expect(await accessibilityFaults(page)).toEqual([]);

    for (const [form, label] of [
      ['Weather and search', 'Brave Search key'],
      ['Voice', 'Server key'],
    ]) {
      await button(`Remove the saved ${label}`).click();
      await button('Save', page.getByRole('form', { name: form })).click();
      await page.getByText(`the saved ${label}`).waitFor({ state: 'detached' });
    }
    expect(await saved()).toEqual([]);
  });

  test("a model's key is removed, and a model that was chosen elsewhere meanwhile stays", async () => {
    const save = (changes) => client.call('settings.save', { changes });
    const setting = async (wanted) =>
      (await client.call('settings.list', {})).settings.find(({ name }) => name === wanted);
    await save({ model: 'first', baseUrl: 'http://127.0.0.1:9/v1', apiKey: 'k', googleKey: 'g' });
    await go('settings');
    const form = page.getByRole('form', { name: 'Language model' });
    await button('Remove the saved API key').click();
    await save({ model: 'second' });
    await expect.poll(() => form.getByLabel('Model name').inputValue()).toBe('second');
    await button('Save', form).click();
    await shows('Saved. The key is removed.');
    expect([(await setting('model')).value, (await setting('apiKey')).source]).toEqual(['second', 'default']);

    await settled(page);
    await button('Remove the key for Gemini').click();
    await button('Remove', page.getByRole('dialog')).click();
    await expect.poll(async () => (await setting('googleKey')).source, WAIT).toBe('default');
  });
});
