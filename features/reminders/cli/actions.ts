import { shortId } from '#protocol/index';
import { aside, byPrefix, hostCommand, print } from '#terminal/index';
import type { Reminder } from '../protocol.ts';

function line({ id, kind, when, text, tools, announcement }: Reminder): string {
  if (announcement) return `${'unseen'.padEnd(shortId(id).length)}  ${when}  ${announcement}`;
  const routine = kind === 'routine' ? `  (routine; tools: ${tools.join(', ') || 'none'})` : '';
  return `${shortId(id)}  ${when}  ${text}${routine}`;
}

export const list = hostCommand(async (client, flags) => {
  const { reminders } = await client.call('reminder.list', {});
  if (reminders.length === 0 && !flags.json) aside('There are no reminders.');
  if (reminders.length > 0 && !flags.json) {
    const { settings } = await client.call('settings.list', {});
    aside(`Times are in ${settings.find(({ name }) => name === 'timeZone')?.value}.`);
  }
  for (const reminder of reminders) print(flags, reminder, line(reminder));
  const ids = reminders.filter(({ state }) => state === 'unseen').map(({ id }) => id);
  if (ids.length > 0) await client.call('reminder.acknowledge', { ids });
});

export const cancel = hostCommand(async (client, flags, prefix: string) => {
  const { reminders } = await client.call('reminder.list', { state: 'scheduled' });
  const found = byPrefix(reminders, prefix, { noun: 'reminder', listedBy: 'sayso reminders' });
  const { say } = await client.call('reminder.cancel', { id: found.id });
  print(flags, { id: found.id, say }, say);
});
