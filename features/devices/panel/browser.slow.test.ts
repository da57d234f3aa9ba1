import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { accessibilityFaults, chromiumPath, launchBrowser, settled, visit } from '#test/browser';
import { startServe } from '#test/serve';

test.runIf(chromiumPath)(
  'one browser renames, revokes and pairs others, and logging out revokes its own token',
  async () => {
    const [served, browser] = await Promise.all([
      startServe(),
      launchBrowser({ microphone: packagePath('examples/timer.wav') }),
    ]);
    onTestFinished(() => browser.close());
    const userAgent = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile/15E148 Safari/604.1';
    const phone = await visit(browser, served.link, { userAgent });
    await phone.page.getByText('Just say so.').waitFor();
    const { page } = await visit(browser, served.link);
    const button = (name) => page.getByRole('button', { name, exact: true });

    await page.getByRole('link', { name: 'Settings' }).click();
    await settled(page);
    await button('Rename Safari on iPhone').click();
    await page.getByLabel('Device name').fill('<b>Old phone</b>');
    await button('Rename').click();
    await button('Revoke <b>Old phone</b>').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await button('Revoke <b>Old phone</b>').click();
    await phone.page.getByText("This device's token was revoked.").waitFor();

    await button('Revoke <b>Old phone</b>').waitFor({ state: 'detached' });
    await settled(page);
    await button('Pair a device').click();
    await page.getByLabel('Room', { exact: true }).fill('Kitchen');
    await page.getByRole('checkbox', { name: 'Calendars' }).check();
    expect(await accessibilityFaults(page)).toEqual([]);
    await button('Make a link').click();
    const tablet = await visit(browser, await page.getByText('/#login=').textContent(), { userAgent });
    await tablet.page.getByRole('heading', { name: 'Sayso', level: 1 }).waitFor();
    for (const [text, reply] of [
      ['set a timer for 1 second', 'timer is done.'],
      ['what do you know about me', "isn't allowed"],
    ]) {
      await tablet.page.getByLabel('Message').fill(text);
      await tablet.page.getByRole('button', { name: 'Send', exact: true }).click();
      await tablet.page.getByText(reply).first().waitFor();
    }
    await tablet.page.getByRole('button', { name: 'Dismiss' }).click();
    await tablet.page.getByRole('button', { name: 'Dismiss' }).waitFor({ state: 'detached' });
    await tablet.page.getByLabel('Message').fill('set a soup timer for 1 hour');
    await tablet.page.keyboard.press('Enter');
    await tablet.page.getByRole('button', { name: 'Cancel the soup timer' }).click();
    await tablet.page.locator('[data-tool=timer_cancel]').getByText('Done').waitFor();
    const pressed = tablet.calls.flatMap(({ params }) => params?.call ?? []);
    expect(pressed).toEqual(
      ['timer_dismiss', 'timer_cancel'].map((tool) => ({ tool, arguments: { id: expect.any(String) } })),
    );
    expect([await accessibilityFaults(tablet.page), tablet.errors]).toEqual([[], []]);
    expect(await tablet.page.getByRole('link', { name: 'Settings' }).count()).toBe(0);
    await button('Room and access of Safari on iPhone').click();
    await page.getByRole('checkbox', { name: 'Mail', exact: true }).check();
    await page.getByRole('form', { name: 'Safari on iPhone' }).getByRole('button', { name: 'Save' }).click();
    await page.getByText('Also: Calendars, Mail').waitFor();
    await settled(page);
    await button('Revoke Safari on iPhone').click();
    await button('Revoke Safari on iPhone').waitFor({ state: 'detached' });
    await settled(page);

    await button('Log out').click();
    const paired = async () => (await (await served.fetch('/api/device.list', {})).json()).devices;
    await expect.poll(paired, { timeout: 60_000 }).toEqual([]);
    await served.stop();
  },
);
