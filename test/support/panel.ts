import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import type { Client } from '#client/client';
import { launchBrowser, loggedIn, visit } from './browser.ts';
import { startServe } from './serve.ts';

interface OpenedPanel {
  client: Client;
  page: Page;
  button(name: string): Locator;
  /** Sends a request from the composer. */
  type(text: string): Promise<void>;
}

/** A logged-in page on a server of its own, for one test, which fails if the page had an uncaught error. */
export async function openPanel(options: BrowserContextOptions = {}): Promise<OpenedPanel> {
  const [served, browser] = await Promise.all([
    startServe(),
    launchBrowser({ microphone: 'test/fixtures/audio/no.wav' }),
  ]);
  onTestFinished(() => browser.close());
  const { page, errors } = await visit(browser, served.url, { storageState: loggedIn(served), ...options });
  onTestFinished(() => expect(errors).toEqual([]));
  await page.getByText('Just say so.').waitFor();
  const composer = page.getByRole('textbox', { name: 'Message' });
  return {
    client: served.client(),
    page,
    button: (name) => page.getByRole('button', { name, exact: true }),
    type: (text) => composer.fill(text).then(() => composer.press('Enter')),
  };
}
