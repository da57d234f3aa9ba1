import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { accessibilityFaults, launchBrowser, settled, visit } from '#test/browser';
import { has } from '#test/machine';
import { startRadicale } from '#test/radicale';
import { startServe } from '#test/serve';

test.runIf(has('chromium') && has('radicale'))(
  'the form names a refused password, connects, and disconnects',
  async () => {
    const [served, browser, radicale] = await Promise.all([
      startServe(),
      launchBrowser({ microphone: packagePath('examples/timer.wav') }),
      startRadicale(),
    ]);
    onTestFinished(() => Promise.all([browser.close(), radicale.close()]).then(() => {}));
    await radicale.make('calendar', 'Home');
    const { page } = await visit(browser, served.link);
    await page.getByRole('link', { name: 'Settings' }).click();
    const form = page.getByRole('form', { name: 'Calendars' });
    const connect = async (password: string): Promise<void> => {
      await form.getByLabel('Calendar password').fill(password);
      await form.getByRole('button', { name: 'Connect calendar' }).click();
    };

    await settled(page);
    await form.getByLabel('Calendar name').fill('Family');
    await form.getByLabel('Calendar address').fill(radicale.login.url);
    await form.getByLabel('Calendar user').fill(radicale.login.user);
    await connect('wrong');
    await form.getByText('refused the user name or the password').waitFor();
    await connect(radicale.login.password);
    await form.getByText('Home. Read').waitFor();
    await settled(page);
    expect(await form.getByLabel('Calendar password').inputValue()).toBe('');
    expect(await accessibilityFaults(page)).toEqual([]);
    await form.getByRole('button', { name: 'Disconnect Family' }).click();
    await form.getByText('Disconnected Family.').waitFor();
    await served.stop();
  },
);
