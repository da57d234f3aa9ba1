import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { accessibilityFaults, chromiumPath, launchBrowser, visit } from '#test/browser';
import { startServe } from '#test/serve';

describe.skipIf(!chromiumPath)('editing tasks, folders and settings in Chromium', () => {
  let browser, served, page, client;
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const shows = (text) => page.getByText(text).first().waitFor();
  const go = (path) => page.goto(`${served.url}/#/${path}`);

  beforeAll(async () => {
    served = await startServe({ env: { SAYSO_MODEL: 'unused' } });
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
});
