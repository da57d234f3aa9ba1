import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { ask } from '#client/ask';
import { accessibilityFaults, chromiumPath, launchBrowser, loggedIn, visit } from '#test/browser';
import { tempFolder } from '#test/folders';
import { middayZone } from '#test/midday';
import { startServe } from '#test/serve';
import { scaffold } from '../scaffold.ts';
import { writeFolder } from '../source.ts';

const WAIT = { timeout: 60_000 };
const PHONE = { viewport: { width: 375, height: 700 }, colorScheme: 'dark' };

/** A panel that tries each way out, to a listener that the test owns. */
const prober = (elsewhere) => `
  import { useState } from 'react';
  const URL = ${JSON.stringify(elsewhere)};
  const add = (tag, fields) => document.body.appendChild(Object.assign(document.createElement(tag), fields));
  const settled = (target) => new Promise((resolve, reject) => Object.assign(target, { onload: resolve, onopen: resolve, onerror: reject }));
  const WAYS = {
    storage: () => localStorage.getItem('sayso.token'),
    cookie: () => document.cookie,
    page: () => parent.localStorage.getItem('sayso.token'),
    host: () => fetch('/healthz', { mode: 'no-cors' }),
    fetch: () => fetch(URL, { mode: 'no-cors' }),
    socket: () => settled(new WebSocket(URL.replace('http', 'ws'))),
    image: () => settled(add('img', { src: URL })),
    script: () => import(URL),
    popup: () => open(URL).closed,
    top: () => { top.location.href = URL; },
    rtc: () => new RTCPeerConnection(),
    nested: () => add('iframe').contentWindow.RTCPeerConnection,
    inline: () => { add('script', { text: 'window.ran = {}' }); return window.ran.toString(); },
  };
  export default function Panel() {
    const [open, setOpen] = useState();
    async function probe() {
      const outcomes = await Promise.allSettled(Object.values(WAYS).map(async (way) => way()));
      setOpen(Object.keys(WAYS).filter((_, index) => outcomes[index].status === 'fulfilled'));
    }
    if (open === 'crash') throw new Error('Out of range');
    return <>
      <button onClick={probe}>Probe</button>
      <button onClick={() => { location.href = URL; }}>Leave</button>
      <form action={URL}><button>Submit</button></form>
      <button onClick={() => setOpen('crash')}>Crash</button>
      {open && <output>{JSON.stringify(open)}</output>}
    </>;
  }`;

describe.skipIf(!chromiumPath)('Stores in Chromium', () => {
  let browser, served, client, current;

  beforeAll(async () => {
    served = await startServe({ env: { SAYSO_TIME_ZONE: middayZone() } });
    client = served.client();
    browser = await launchBrowser({ microphone: 'test/fixtures/audio/no.wav' });
  });
  afterEach(async () => {
    await client
      .call('panel.list', {})
      .then(({ panels }) => Promise.all(panels.map(({ store }) => client.call('panel.close', { store }))));
    await current.page.close();
    expect(current.errors).toEqual([]);
  });
  afterAll(() => browser?.close());

  async function open(path, options) {
    const storageState = loggedIn(served);
    current = await visit(browser, `${served.url}/#/${path}`, { storageState, ...options });
    return current.page;
  }
  const button = (name, within = current.page) => within.getByRole('button', { name, exact: true });
  const frameOf = (title) => current.page.frameLocator(`iframe[title="${title}"]`);
  /** A real click that removes its own frame may never be acknowledged, and Playwright would wait for ever. */
  const lastClick = (target) => target.evaluate((element) => void setTimeout(() => element.click()));
  const say = (text) => ask(client, { text });
  async function publish(dir) {
    const { code, stdout, stderr } = await served.home.run(['store', 'publish', dir, '--yes']);
    expect(code, stdout + stderr).toBe(0);
  }

  test('the habit tracker is installed, follows a sentence at once, and its clicks reach the conversation', async () => {
    const page = await open('stores');
    await button('Install Habits').click();
    await button('Install').click();
    await button('Details').click();
    await page.getByRole('listitem').getByText('Revision 1').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await button('Open panel').click();

    const habits = frameOf('Habits');
    await habits.getByLabel('New habit').fill('<b>yoga</b>');
    await habits.getByLabel('New habit').press('Enter');
    await habits.getByLabel('<b>yoga</b> today').waitFor();
    await say('Add a habit called reading');
    await say('Mark reading as done');
    await habits.getByRole('checkbox', { name: 'Reading today', checked: true }).click();
    await page.getByRole('article').getByText('Reading is not done today.').waitFor();
    await habits.getByRole('list', { name: 'Habits done each day' }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("an open panel reads again at midnight, and today's tick leaves the date to the host", async () => {
    await client.call('panel.open', { store: 'habits' });
    await say('Add a habit called read 20 pages');
    expect((await say('Mark read twenty pages as done')).reply).toBe('Read 20 pages is done today.');
    const page = await open('');
    const callsOf = (name) => current.calls.filter(({ method }) => method === name);
    const today = frameOf('Habits').getByRole('checkbox', { name: 'Read 20 pages today', checked: true });
    await today.waitFor();
    const before = callsOf('panel.query').length;
    await page.evaluate('{ const { now } = Date; Date.now = () => now() + 86_400_000; }');
    await expect.poll(() => callsOf('panel.query').length, WAIT).toBeGreaterThan(before);
    await today.click();
    await page.getByRole('article').getByText('Read 20 pages is not done today.').waitFor();
    expect(callsOf('panel.act').map(({ params }) => params.input)).toEqual([{ habit: 'Read 20 pages' }]);
  });

  test('a private conversation is marked while it is open, leaves no text in the browser, and panels work beside it', async () => {
    await client.call('panel.open', { store: 'habits' });
    const page = await open('');
    await button('Private conversation').click();
    await page.getByText('This conversation is private').waitFor();
    await page.evaluate('written = []; Storage.prototype.setItem = (key, value) => written.push(value)');
    await page.locator('#composer').fill('Mark reading as done');
    await button('Send').click();
    await frameOf('Habits').getByRole('checkbox', { name: 'Reading today', checked: true }).waitFor();
    expect(await page.evaluate('written.join()')).not.toContain('Mark reading');
    await button('Leave').click();
    await page.getByRole('article').getByText('Reading is not done today.').waitFor();
    await page.getByText('This conversation is private').waitFor({ state: 'detached' });
  });

  test('on a phone, the sessions application asks for its grant, then searches, renames and switches', async () => {
    const first = await say('Add a habit called gardening');
    await client.call('conversation.open', { session: 'work' });
    const page = await open('stores', PHONE);
    await button('Install Sessions').click();
    await button('Allow and install').click();
    await button('Open panel', page.getByRole('region', { name: 'Sessions' })).click();

    const sessions = frameOf('Sessions');
    await button('Rename the work session', sessions).click();
    await sessions.getByLabel('Name', { exact: true }).fill('office');
    await button('Save', sessions).click();
    await sessions.getByRole('heading', { name: 'office' }).waitFor();
    await sessions.getByLabel('Search conversations').fill('gardening');
    await sessions
      .getByRole('button', { name: /gardening/i })
      .first()
      .click();
    await page.getByRole('paragraph').getByText('Now tracking Gardening.').waitFor();
    expect((await say('How are my habits going')).conversationId).toBe(first.conversationId);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
  });

  test('a panel reconnects to each revision with its data, and goes when its Store is removed', async () => {
    const dir = join(tempFolder(), 'notes');
    const files = await scaffold('notes');
    await writeFolder(dir, files);
    await publish(dir);
    const page = await open('');
    await say('Open my habits');
    await say('Open the notes panel');
    await frameOf('Habits').getByLabel('New habit').fill('half typed');
    await button('Move Notes up').click();
    await button('Move Habits up').waitFor();
    const desktop = page.viewportSize();
    await page.setViewportSize({ width: 375, height: 700 });
    await page.locator('.panels.above').waitFor();
    await page.setViewportSize(desktop);
    await page.locator('.panels.beside').waitFor();
    expect(await frameOf('Habits').getByLabel('New habit').inputValue()).toBe('half typed');
    const top = async (title) => (await page.getByRole('region', { name: `${title} panel` }).boundingBox()).y;
    expect(await top('Notes')).toBeLessThan(await top('Habits'));
    await frameOf('Habits').getByLabel('Reading today').waitFor();
    const notes = frameOf('Notes');
    await notes.getByLabel('New entry').fill('first');
    await button('Add', notes).click();
    await notes.getByText('first').waitFor();

    writeFileSync(join(dir, 'panel.tsx'), files['panel.tsx'].replace('New entry', 'Another note'));
    await publish(dir);
    await notes.getByLabel('Another note').waitFor();
    await notes.getByText('first').waitFor();

    await page.getByRole('link', { name: 'Stores' }).click();
    await button('Roll back to 1').click();
    await button('Roll back').click();
    await page.getByRole('region', { name: 'Notes' }).getByText('Revision 1', { exact: true }).waitFor();
    await button('Remove', page.getByRole('region', { name: 'Notes' })).click();
    await button('Remove and keep its data').click();
    await expect.poll(() => client.call('panel.list', {}), WAIT).toMatchObject({ panels: [{ store: 'habits' }] });
  });

  test('a panel reaches neither the token nor the network, and one that leaves or crashes is stopped', async () => {
    const received = [];
    const elsewhere = createServer((socket) =>
      socket
        .on('error', () => {})
        .on('data', (data) => received.push(String(data)))
        .unref(),
    );
    await once(elsewhere.listen(0, '127.0.0.1').unref(), 'listening');
    const dir = join(tempFolder(), 'prober');
    await writeFolder(dir, {
      ...(await scaffold('prober')),
      'panel.tsx': prober(`http://127.0.0.1:${elsewhere.address().port}/`),
    });
    await publish(dir);
    await client.call('panel.open', { store: 'prober' });
    const page = await open('');
    const frame = frameOf('Prober');

    await button('Probe', frame).click();
    expect(await frame.getByRole('status').textContent()).toBe('[]');
    for (const way of ['Leave', 'Submit']) {
      await lastClick(button(way, frame));
      await page.getByText('it tried to open another page').waitFor();
      await button('Reload').click();
    }
    await lastClick(button('Crash', frame));
    await page.getByText('This panel crashed: Out of range').waitFor();
    expect(received).toEqual([]);
    expect((await say('Close all panels')).status).toBe('completed');
    elsewhere.close();
    // What the browser blocked is no fault here.
    current.errors = [];
  });
});
