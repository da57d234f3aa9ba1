import { SaysoError } from '#protocol/errors';
import type { Reminder } from '#protocol/reminders';
import type { GlobalFlags } from '../options.ts';
import { acknowledge } from '../terminal/announcements.ts';
import { aside, print } from '../terminal/output.ts';
import { withClient } from '../with-client.ts';

const SHOWN_ID_CHARS = 8;

function line({ id, kind, when, text, tools, announcement }: Reminder): string {
  if (announcement) return `${'unseen'.padEnd(SHOWN_ID_CHARS)}  ${when}  ${announcement}`;
  const routine = kind === 'routine' ? `  (routine; tools: ${tools.join(', ') || 'none'})` : '';
  return `${id.slice(0, SHOWN_ID_CHARS)}  ${when}  ${text}${routine}`;
}

export function list(flags: GlobalFlags): Promise<void> {
  return withClient(flags, async (client) => {
    const { reminders } = await client.call('reminder.list', {});
    if (reminders.length === 0 && !flags.json) aside('There are no reminders.');
    for (const reminder of reminders) print(flags, reminder, line(reminder));
    await acknowledge(
      client,
      reminders.filter(({ state }) => state === 'unseen'),
    );
  });
}

export function cancel(flags: GlobalFlags, prefix: string): Promise<void> {
  return withClient(flags, async (client) => {
    const { reminders } = await client.call('reminder.list', { state: 'scheduled' });
    const [found, another] = reminders.filter(({ id }) => prefix && id.startsWith(prefix.toLowerCase()));
    if (!found || another) {
      const count = found ? 'More than one' : 'No';
      throw new SaysoError('usage', `${count} reminder's id starts with "${prefix}". \`sayso reminders\` lists them.`);
    }
    const { say } = await client.call('reminder.cancel', { id: found.id });
    print(flags, { id: found.id, say }, say);
  });
}
