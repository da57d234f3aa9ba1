import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { accessibilityFaults, chromiumPath, launchBrowser, loggedIn, visit } from '#test/browser';
import { startServe } from '#test/serve';

describe.skipIf(!chromiumPath)('the guidance page in Chromium', () => {
  let browser, served;
  beforeAll(async () => {
    [served, browser] = await Promise.all([startServe(), launchBrowser({ microphone: 'test/fixtures/audio/no.wav' })]);
  });
  afterAll(() => browser?.close());

  test('a lesson is edited, rolled back, disabled, removed and brought back', async () => {
    const text = 'When a request names a shop, choose the list task.';
    await served.home.run(['guidance', 'add', 'select', text]);
    const storageState = loggedIn(served);
    const { page, errors } = await visit(browser, `${served.url}/#/guidance`, { storageState });
    const card = (name) => page.getByRole('article', { name });
    const press = (name, label) => card(name).getByRole('button', { name: label, exact: true }).click();

    await press(text, 'Edit');
    await card(text).getByLabel('Lesson').fill('Prefer <b>lists</b> for shops.');
    await press(text, 'Save');
    await press('Prefer <b>lists</b>', 'Roll back');
    await press(text, 'Disable');
    await card(text).getByText('disabled').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    expect((await served.home.run(['guidance'])).stdout).toContain(`(select, disabled)  ${text}`);
    await press(text, 'Remove');
    await card(text).waitFor({ state: 'detached' });
    expect((await served.home.run(['guidance'])).stdout).not.toContain(text);
    await page.getByRole('button', { name: 'Undo' }).click();
    await card(text).getByText('disabled').waitFor();
    await page.getByRole('button', { name: 'Undo' }).waitFor({ state: 'detached' });
    expect(errors).toEqual([]);
  });
});
