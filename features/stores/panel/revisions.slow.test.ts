import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ask } from '#client/ask';
import { accessibilityFaults, chromiumPath, launchBrowser, visit } from '#test/browser';
import { tempFolder } from '#test/folders';
import { startServe } from '#test/serve';
import { storeFiles } from '../../../bench/stores/bare.ts';
import { writeFolder } from '../source.ts';

const FUNCTIONS = `functions: {
  get: query({ description: 'Get', run: (_, { data }) => data.get('sum') }),
  set: action({ description: 'Set', input: { value: s.number() }, run: ({ value }, { data }) => data.set('sum', value) }),
}`;
const TO_CENTS = `migrations: [(data) => data.set('sum', (data.get('sum') ?? 0) * 100)]`;

describe.skipIf(!chromiumPath)("changing a Store's revision in Chromium", () => {
  let browser, served, page, client;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const inDialog = (text) => page.getByRole('dialog').getByText(text).first().waitFor();
  const call = async (name, input) =>
    (await client.call('store.call', { name: 'money', function: name, input })).result;
  const isLive = (revision) => page.getByText(`Revision ${revision} of money is live.`).waitFor();

  async function install(files) {
    const dir = join(tempFolder(), 'money');
    await writeFolder(dir, files);
    expect((await served.home.run(['store', 'install', dir, '--yes'])).code).toBe(0);
  }

  beforeAll(async () => {
    served = await startServe({ env: { SAYSO_MODEL: 'unused' } });
    client = served.client();
    await install(storeFiles(FUNCTIONS, { grants: { memory: true } }));
    await call('set', { value: 2 });
    await install(storeFiles(`${FUNCTIONS}, ${TO_CENTS}`));
    await call('set', { value: 750 });
    browser = await launchBrowser({ microphone: 'test/fixtures/audio/no.wav' });
    ({ page } = await visit(browser, served.link));
    await page.getByRole('link', { name: 'Stores' }).click();
  });
  afterAll(() => browser?.close());

  test('Roll back names the old grants and the data that it hides, and waits for a yes', async () => {
    await button('Roll back to 1').click();
    await inDialog('read your memory');
    await inDialog('shelves what was entered');
    await button('Cancel').click();
    expect(await call('get')).toBe(750);
    await button('Roll back to 1').click();
    await button('Allow and roll back').click();
    await isLive(1);
    expect(await call('get')).toBe(2);
  });

  test('Activate shows the values that clash, and keeps those that are chosen', async () => {
    await call('set', { value: 3 });
    await button('Details').click();
    await button('Activate revision 2').click();
    await page.getByRole('row', { name: 'sum 750 300' }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await button('Keep the shelved values').click();
    await isLive(2);
    expect(await call('get')).toBe(750);
  });

  test('a Store with a migration is listed after its removal, and comes back with its data', async () => {
    await button('Remove').click();
    await button('Remove and keep its data').click();
    await button('Bring back Money').waitFor();
    await button('Bring back Money').click();
    await button('Activate').click();
    await isLive(2);
    expect(await call('get')).toBe(750);
    expect((await client.call('store.list', {})).stores).toMatchObject([{ startsUp: true, latest: 2, previous: 1 }]);
  });

  test('a removed Store is listed in words and at the terminal, is brought back after a yes, and can be deleted', async () => {
    await served.home.run(['store', 'remove', 'money']);
    await button('Delete Money').waitFor();
    expect((await served.home.run(['store', 'list'])).stdout).toContain('money  revision 2 (removed)');
    expect((await ask(client, { text: 'list my stores' })).reply).toContain('Removed, with the data kept: money.');
    expect((await ask(client, { text: 'bring back money' })).reply).toContain('Bring back revision 2 of money');
    await ask(client, { text: 'yes' });
    expect(await call('get')).toBe(750);
    await button('Delete Money').waitFor({ state: 'detached' });

    await served.home.run(['store', 'remove', 'money']);
    await button('Delete Money').click();
    await button('Delete it and its data').click();
    await page.getByRole('heading', { name: 'Removed' }).waitFor({ state: 'detached' });
    expect(await client.call('store.list', {})).toEqual({ stores: [], removed: [] });
  });
});
