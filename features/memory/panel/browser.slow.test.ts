import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ask } from '#client/ask';
import { accessibilityFaults, chromiumPath, launchBrowser, loggedIn, visit } from '#test/browser';
import { startServe } from '#test/serve';

describe.skipIf(!chromiumPath)('the memory page in Chromium', () => {
  let browser, served;
  beforeAll(async () => {
    [served, browser] = await Promise.all([startServe(), launchBrowser({ microphone: 'test/fixtures/audio/no.wav' })]);
  });
  afterAll(() => browser?.close());

  test('a memory is found, shown with its source, corrected and forgotten', async () => {
    const client = served.client();
    for (const text of ['Remember that my sister is called Kate', 'always use Celsius']) await ask(client, { text });
    await client.call('memory.add', { text: 'my motto is <img src=x onerror=alert(1)>', everywhere: true });
    const storageState = loggedIn(served);
    const { page, errors } = await visit(browser, `${served.url}/#/memory`, { storageState });
    const list = (name) => page.getByRole('list', { name });
    const button = (name) => page.getByRole('button', { name, exact: true });

    await list('Standing preferences').getByText('always use Celsius').waitFor();
    await list('Facts').getByText('<img src=x').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByLabel('Search facts').fill('sister');
    await list('Found').getByText('my sister is called Kate', { exact: true }).click();
    await list('Links').getByText('Remember that my sister is called Kate').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByLabel('Correct it').fill('my sister is called Katie');
    await button('Save').click();
    await list('Links').getByText('Replaces').waitFor();
    await button('Forget').click();
    await button('Erase').click();
    await page.getByText("I can't reach backups").waitFor();
    await button('Done').click();
    await list('Facts').getByText('motto').waitFor();
    await expect.poll(() => page.getByText(/Kat/).count()).toBe(0);
    expect(errors).toEqual([]);
  });

  test('the profile is shown without secrets, and a fact is pinned and made a preference', async () => {
    const client = served.client();
    for (const text of ['my daughter is allergic to peanuts', 'my locker code is 4417', 'I read on a tiny screen']) {
      await client.call('memory.add', { text });
    }
    const { page, errors } = await visit(browser, `${served.url}/#/memory`, { storageState: loggedIn(served) });
    const list = (name) => page.getByRole('list', { name });
    const button = (name) => page.getByRole('button', { name, exact: true });
    async function change(fact, action, next) {
      await list('Profile').getByText(fact).click();
      await button(action).click();
      await button(next).waitFor();
      await page.goBack();
    }
    await change('peanuts', 'Pin to the profile', 'Unpin');
    await change('tiny screen', 'Make it a preference', 'Make it a fact');
    await list('Profile').getByText('pinned').waitFor();
    await list('Standing preferences').getByText('tiny screen').waitFor();
    expect(await list('Profile').textContent()).not.toMatch(/4417|tiny/);
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(errors).toEqual([]);
  });

  test('what else holds a forgotten password is named, and goes only when that is chosen too', async () => {
    const client = served.client();
    const onList = async () => (await ask(client, { text: "what's on my shopping list" })).reply;
    await ask(client, { text: 'add sunflower seeds to my shopping list' });
    const { memory } = await client.call('memory.add', { text: 'the wifi password is sunflower' });
    const { page } = await visit(browser, `${served.url}/#/memory/${memory.id}`, { storageState: loggedIn(served) });
    const button = (name) => page.getByRole('button', { name, exact: true });
    await button('Forget').click();
    await button('Erase').click();
    await page.getByRole('list', { name: 'Also in' }).getByText('"sunflower seeds" on your shopping list').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await onList()).toContain('sunflower');
    await button('Erase these too').click();
    await button('Done').click();
    expect(await onList()).not.toContain('sunflower');
  });
});
