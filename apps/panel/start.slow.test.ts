import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { defaultModelsDir } from '#models/files';
import { accessibilityFaults, chromiumPath, launchBrowser, loggedIn, smallTargets, visit } from '#test/browser';
import { startHub } from '#test/model-hub';
import { startServe } from '#test/serve';
import { standIn } from '#test/web';

test.runIf(chromiumPath)('a new home is walked through its setup, which can be skipped, and installs', async () => {
  const repo = `sayso-test/${crypto.randomUUID()}`;
  onTestFinished(() => rmSync(join(defaultModelsDir(), repo), { recursive: true, force: true }));
  const hub = await startHub({ [`${repo}/model.gguf`]: Buffer.alloc(4e6) });
  hub.passesOn = true;
  // The download goes on for as long as the test does.
  hub.send = (body, response) => {
    const trickle = setInterval(() => response.write(body.subarray(0, 100)), 150);
    response.on('close', () => clearInterval(trickle));
  };
  const finder = await standIn(({ searchParams }) =>
    searchParams.get('name') === 'Porto' ? { results: [{ name: 'Porto' }] } : {},
  );
  const [served, browser] = await Promise.all([
    startServe({ env: { SAYSO_LOCAL_MODEL: `${repo}/model.gguf`, SAYSO_GEOCODING_URL: finder.url } }),
    launchBrowser({ microphone: 'examples/timer.wav' }),
  ]);
  onTestFinished(() => browser.close());
  const open = (options = {}) => visit(browser, served.url, { storageState: loggedIn(served), ...options });

  const { page: skipping } = await open({ locale: 'de-AT' });
  expect(await skipping.getByLabel('Welche Sprache').inputValue()).toBe('de');
  await skipping.getByLabel('Welche Sprache').selectOption('es');
  await skipping.getByText('Paso 1 de 5').waitFor();
  expect(await skipping.locator('html').getAttribute('lang')).toBe('es');
  await skipping.getByLabel('Qué idioma').selectOption('en');
  await skipping.getByRole('button', { name: 'Skip the setup' }).click();
  await skipping.getByText('Set Sayso up').waitFor({ state: 'detached' });
  const session = await skipping.context().newCDPSession(skipping);
  const { errors: faults, data } = await session.send('Page.getAppManifest');
  const { icons, display } = JSON.parse(data);
  expect([faults, display]).toEqual([[], 'standalone']);
  for (const { src, sizes } of icons) {
    const png = Buffer.from(await (await served.fetch(src)).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await skipping.close();

  const phone = { viewport: { width: 375, height: 800 }, timezoneId: 'Europe/Lisbon', permissions: ['microphone'] };
  const { page, errors } = await open({ ...phone, hasTouch: true });
  const click = (name) => page.getByRole('button', { name }).click();
  await click('Next');
  await page.getByLabel('Town').fill('Prtoo');
  await click('Next');
  await page.getByText('There is no place “Prtoo”.').waitFor();
  await page.getByLabel('Town').fill('Porto');
  await click('Next');

  await click('Download it now');
  await page.getByRole('progressbar').first().waitFor();
  await click(/pasta timer/);
  await page.getByRole('timer').waitFor();
  expect([await accessibilityFaults(page), await smallTargets(page)]).toEqual([[], []]);
  await click('Next');

  await click('Turn the microphone on');
  await page
    .getByRole('status')
    .getByText(/“Set a timer/i)
    .waitFor();
  await click('Next');
  await click('Set up: A calendar');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('link', { name: 'Set up: A folder' }).click();
  await click('Continue');
  await click('Finish');
  await page.locator('#composer').waitFor();
  expect(errors).toEqual([]);

  const { settings } = await served.client().call('settings.list', {});
  const saved = settings.flatMap(({ name, value, source }) => (source === 'file' ? [[name, value]] : []));
  expect(Object.fromEntries(saved)).toMatchObject({ language: 'en', timeZone: 'Europe/Lisbon', place: 'Porto' });

  await served.client().call('conversation.open', { new: true });
  const { page: later } = await open();
  await later.getByText('Just say so.').waitFor();
  await later.getByRole('link', { name: 'Settings', exact: true }).waitFor();
  await later
    .getByText(/pasta timer/)
    .first()
    .waitFor();
  expect(await later.getByText('Set Sayso up').count()).toBe(0);
});
