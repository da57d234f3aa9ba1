import { readTextFile } from '#runtime/text-file';
import { aside, type GlobalFlags, hostCommand, print, withClient } from '#terminal/index';
import { readPassword } from '#terminal/password';
import type { NewAccount } from '../protocol.ts';

const MAX_CERTIFICATE_MEGABYTES = 1;

export const list = hostCommand(async (client, flags) => {
  const { accounts } = await client.call('mail.list', {});
  if (accounts.length === 0 && !flags.json)
    aside('No mail account is connected. `sayso mail add ADDRESS` connects one.');
  for (const account of accounts) {
    const { name, address, imap, smtp } = account;
    print(flags, account, `${name === address ? name : `${name}  ${address}`}  (IMAP ${imap}, SMTP ${smtp})`);
  }
});

export async function add(flags: GlobalFlags & Partial<NewAccount> & { ca?: string }, address: string): Promise<void> {
  const { imap, smtp, user, name, fullName, ca } = flags;
  const authority = ca && readTextFile(ca, MAX_CERTIFICATE_MEGABYTES);
  const password = await readPassword('Its app password');
  await withClient(flags, async (client) => {
    const account = await client.call('mail.add', { address, password, imap, smtp, user, name, fullName, authority });
    print(flags, account, `Connected ${account.address}.`);
  });
}

export const test = hostCommand(async (client, flags, name: string) => {
  await client.call('mail.test', { name });
  print(flags, { name, works: true }, 'Both servers accepted the login.');
});

export const remove = hostCommand(async (client, flags, name: string) => {
  await client.call('mail.remove', { name });
  print(flags, { name, removed: true }, `Removed ${name}. Its mail stays on the server.`);
});
