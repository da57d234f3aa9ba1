import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { counted } from '#language/sentence';
import {
  aside,
  type Environment,
  type Finding,
  type GlobalFlags,
  hostCommand,
  print,
  withClient,
} from '#terminal/index';
import { readPassword } from '#terminal/password';
import type { CalendarAccount } from '../protocol.ts';
import { loginFrom } from '../server/account.ts';

function show(flags: GlobalFlags, account: CalendarAccount): void {
  const { name, host, calendars, contacts, unreadable, problem } = account;
  const lines = [
    `${name}: ${host}`,
    ...calendars.map((one) => `${one.name}: ${counted(one.events, 'event')}${one.writable ? '' : ', read-only'}`),
    calendars.length === 0 && 'It has no calendars.',
    contacts > 0 && counted(contacts, 'contact'),
    unreadable > 0 && `${counted(unreadable, 'event')} could not be read.`,
    problem,
  ];
  print(flags, account, lines.filter(Boolean).join('\n  '));
}

export const list = hostCommand(async (client, flags) => {
  const { accounts } = await client.call('calendar.list', { sync: true });
  if (accounts.length === 0 && !flags.json) aside('There are no calendars. `sayso calendars add` connects one.');
  for (const account of accounts) show(flags, account);
});

export async function add(flags: GlobalFlags & { user?: string }, name: string, url: string): Promise<void> {
  const given = loginFrom({ url, user: flags.user });
  const password = given.user && !given.password ? await readPassword(`The password of ${given.user}`) : undefined;
  await withClient(flags, async (client) => {
    show(flags, (await client.call('calendar.add', { name, url, user: flags.user, password })).account);
  });
}

export const remove = hostCommand(async (client, flags, name: string) => {
  await client.call('calendar.remove', { name });
  print(flags, { name, removed: true }, `Removed ${name}. Nothing was deleted from its server.`);
});

export async function check({ home }: Environment, flags: GlobalFlags): Promise<Finding | undefined> {
  if (!existsSync(join(home, 'accounts', 'calendars.json'))) return undefined;
  const { accounts } = await withClient(flags, (client) => client.call('calendar.list', { sync: true }));
  const causes = accounts.flatMap(({ name, problem }) => (problem ? `${name}: ${problem}` : []));
  if (causes.length > 0) return { status: 'problem', detail: causes.join(' ') };
  return { status: 'ok', detail: counted(accounts.length, 'account') };
}
