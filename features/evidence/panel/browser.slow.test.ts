import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { deferred } from '#runtime/promises';
import { accessibilityFaults, chromiumPath, launchBrowser, loggedIn, visit } from '#test/browser';
import { FEES, folderWith, LEASE, PETS } from '#test/evidence';
import { calling, verdict } from '#test/host';
import { startScriptedModel } from '#test/scripted-model';
import { startServe } from '#test/serve';

const PHONE = { viewport: { width: 375, height: 700 }, colorScheme: 'dark' };
const FERRY = 'The <b>ferry</b> leaves at [noon](https://example.com).';

const afterSearching = (query, answer) => (request) => {
  if (request.tools.length === 0) return verdict();
  return request.messages.at(-1).role === 'tool' ? answer : calling('document_search', { query });
};

describe.skipIf(!chromiumPath)('evidence in Chromium', () => {
  const dir = folderWith({ 'lease.md': LEASE, 'fees.md': FEES, 'scan.pdf': '%PDF-1.7 and no more' });
  let browser, model, served, current, reply;

  beforeAll(async () => {
    model = await startScriptedModel((request) => reply(request));
    served = await startServe({ env: { SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: model.url } });
    await served.home.run(['folders', 'add', dir]);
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
  async function send(page, text) {
    await page.getByLabel('Message').fill(text);
    await page.getByRole('button', { name: 'Send' }).click();
  }

  test('a search shows passages, and the files that were skipped', async () => {
    const page = await open('search');
    await page.getByRole('searchbox').fill('pets');
    await page.keyboard.press('Enter');
    expect(await page.locator('.hit').first().textContent()).toContain(PETS);
    await page.getByText('Skipped files').click();
    expect(await page.locator('.entries li').first().textContent()).toBe('scan.pdfdamaged');
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('a match far down a passage is shown and marked, from the start of its word', async () => {
    writeFileSync(join(dir, 'diary.md'), `${'Nothing happened today.\n'.repeat(40)}The plumber came at nine.\n`);
    const page = await open('search');
    await page.getByRole('searchbox').fill('plumb');
    await page.keyboard.press('Enter');
    expect(await page.locator('.hit mark').first().textContent()).toBe('plumber');
    expect((await page.locator('.hit pre').first().textContent()).split('\n').length).toBeLessThan(8);
  });

  test('a slow answer is cancelled, and its passages stay', async () => {
    const asked = deferred();
    reply = () => {
      asked.resolve();
      return new Promise(() => {});
    };
    const page = await open('search');
    await page.getByRole('searchbox').fill('pets');
    await page.getByRole('button', { name: 'Answer' }).click();
    await asked.promise;
    await page.getByRole('button', { name: 'Cancel' }).click();
    await page.getByText('Cancelled.').waitFor();
    expect(await page.locator('.hit').first().textContent()).toContain(PETS);
    await expect.poll(() => current.calls).toContainEqual(expect.objectContaining({ abort: true }));
  });

  test("a quotation stands apart from the model's words, and opens its source", async () => {
    reply = afterSearching('pets', 'You need written consent, though "snakes are fine".');
    const page = await open('');
    await send(page, 'What does my lease say about pets?');
    expect(await page.locator('.quotation blockquote').first().textContent()).toBe(PETS);
    await page.getByText('This wording is my own').first().waitFor();
    await page.getByText('I could not read scan.pdf').first().waitFor();

    await page.getByRole('button', { name: 'lease.md:9' }).click();
    expect(await page.locator('dialog mark').textContent()).toBe(PETS);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press('Escape');
    writeFileSync(join(dir, 'lease.md'), LEASE.replace('No pets', 'All pets'));
    await page.getByRole('button', { name: 'lease.md:9' }).click();
    await page.getByText('Those words are no longer').waitFor();
  });

  test('a dropped file that takes several messages can be asked about at once, and its text stays text', async () => {
    reply = afterSearching('ferry', 'It leaves at noon.');
    const page = await open('', PHONE);
    await page.locator('.turn').first().waitFor();
    await page.evaluate((last) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['Nothing happens on this day.\n\n'.repeat(17_000), last], 'trip.txt'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, FERRY);
    await page.getByText('Questions go to trip.txt').waitFor();
    expect(current.calls.filter(({ method }) => method === 'evidence.dropped.upload')).toHaveLength(2);
    await send(page, 'When does the ferry leave?');
    await page.locator('blockquote').getByText(FERRY, { exact: true }).waitFor();
    await page.getByRole('button', { name: 'Remove trip.txt' }).click();
    await page.getByText('Questions go to').waitFor({ state: 'detached' });
  });
});
