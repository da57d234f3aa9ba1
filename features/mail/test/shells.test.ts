import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '#runtime/package-path';
import { entriesOf } from '#test/backups';
import { accessibilityFaults, launchBrowser, settled, visit } from '#test/browser';
import { tempFolder } from '#test/folders';
import { has } from '#test/machine';
import { startServe } from '#test/serve';
import { receive } from './messages.ts';
import { PASSWORD, startMailServers } from './servers.ts';

test.runIf(has('mail') && has('chromium'))(
  'accounts are connected at the terminal and in the panel, and a backup has them',
  async () => {
    const [servers, served, browser] = await Promise.all([
      startMailServers(['me', 'work']),
      startServe(),
      launchBrowser({ microphone: packagePath('examples/timer.wav') }),
    ]);
    onTestFinished(async () => void (await Promise.all([servers.close(), browser.close()])));
    const { home } = served;
    const { imap, smtp, authority } = servers.account('me');
    await receive(servers, 'me', [{ from: 'Anna <anna@example.test>', subject: 'Hi', html: '<p>In <b>HTML</b>.</p>' }]);

    const flags = ['--imap', imap, '--smtp', smtp, '--ca', servers.authorityFile, '--json'];
    const added = await home.run(['mail', 'add', 'me@example.test', ...flags], { input: `${PASSWORD}\n` });
    expect(added.lines).toEqual([{ name: 'me@example.test', address: 'me@example.test', imap, smtp }]);
    expect((await home.run(['ask', 'read my new mail'])).stdout).toContain('In HTML.');

    const { page } = await visit(browser, served.link);
    await page.getByRole('link', { name: 'Settings' }).click();
    const section = page.getByRole('region', { name: 'Mail', exact: true });
    const button = (name: string) => section.getByRole('button', { name, exact: true });
    await settled(page);
    await button('Connect a mail account').click();
    const fields = {
      'Mail address': 'work@example.test',
      'App password': 'wrong',
      'IMAP server': imap,
      'SMTP server': smtp,
      Certificate: authority,
    };
    for (const [label, value] of Object.entries(fields)) await section.getByLabel(label).fill(value);
    await button('Test and connect').click();
    await section.getByText('did not accept the user name and password').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await section.getByLabel('App password').fill(PASSWORD);
    await button('Test and connect').click();
    await button('Test work@example.test').waitFor();
    await settled(page);
    await button('Remove me@example.test').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Remove', exact: true }).click();
    await section.getByText('Removed me@example.test.').waitFor();

    const backup = join(tempFolder(), 'backup.tar.gz');
    await home.run(['backup', backup]);
    const [, stored = ''] =
      Object.entries(await entriesOf(backup)).find(([name]) => name.endsWith('accounts/mail.json')) ?? [];
    expect(JSON.parse(stored)).toMatchObject([{ address: 'work@example.test' }]);
    await served.stop();
    const files = readdirSync(home.dir, { recursive: true, encoding: 'utf8' }).map((name) => join(home.dir, name));
    const holding = files.filter(
      (path) => statSync(path).isFile() && readFileSync(path).includes(PASSWORD.slice(0, 8)),
    );
    expect(holding.map((path) => [relative(home.dir, path), statSync(path).mode & 0o777])).toEqual([
      ['accounts/mail.json', 0o600],
    ]);
  },
);
