import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { accessibilityFaults, chromiumPath, launchBrowser, visit } from '#test/browser';
import { startServe } from '#test/serve';

const WAIT = { timeout: 60_000 };

describe.skipIf(!chromiumPath)('editing tasks and settings in Chromium', () => {
  let browser, served, page, client;
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const shows = (text) => page.getByText(text).first().waitFor();
  const go = (path) => page.goto(`${served.url}/#/${path}`);

  beforeAll(async () => {
    served = await startServe({ env: {} });
    client = served.client();
    browser = await launchBrowser({ microphone: 'test/fixtures/audio/no.wav' });
    ({ page } = await visit(browser, served.link));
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

  test('a saved key stays when its field is emptied, and is removed by its button', async () => {
    const changes = { braveKey: 'bk', speechKey: 'sk' };
    await client.call('settings.save', { changes });
    const saved = async () =>
      (await client.call('settings.list', {})).settings.flatMap(({ name, source }) => (source === 'file' ? name : []));
    await go('settings');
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
    await button('Save', form).click();
    await shows('Saved. The key is removed.');
    expect([(await setting('model')).value, (await setting('apiKey')).source]).toEqual(['second', 'default']);

    await button('Remove the key for Gemini').click();
    await button('Remove', page.getByRole('dialog')).click();
    await expect.poll(async () => (await setting('googleKey')).source, WAIT).toBe('default');
  });
});
