import { expect, onTestFinished, test } from 'vitest';
import { accessibilityFaults, chromiumPath, launchBrowser, loggedIn, visit } from '#test/browser';
import { startScriptedModel } from '#test/scripted-model';
import { startServe } from '#test/serve';

test.runIf(chromiumPath)("Settings offers the server's own models, and warns of one without tool support", async () => {
  const model = await startScriptedModel(({ tools }) =>
    tools.length > 0 ? { status: 400, message: 'm does not support tools' } : 'Hello.',
  );
  const served = await startServe();
  const browser = await launchBrowser({ microphone: 'test/fixtures/audio/capital.wav' });
  onTestFinished(() => Promise.all([browser.close(), model.close()]));
  const { page, errors } = await visit(browser, served.url, { storageState: loggedIn(served) });
  await page.getByRole('link', { name: 'Settings', exact: true }).click();
  const form = page.getByRole('form', { name: 'Language model' });
  await form.getByRole('radio', { name: 'Own server' }).check();
  await form.getByLabel('Server address').fill(model.url);
  await form.getByLabel('Model name').fill('m');
  await form.getByText('The server offers 2 models.').waitFor();
  const offered = await form.locator('datalist option').evaluateAll((options) => options.map(({ value }) => value));
  expect(offered).toEqual(['scripted', 'm']);

  await form.getByRole('button', { name: 'Test' }).click();
  await form.getByText('m has no tool support').waitFor();
  expect([await accessibilityFaults(page), errors]).toEqual([[], []]);
});
