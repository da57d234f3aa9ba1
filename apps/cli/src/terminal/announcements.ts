import type { Client } from '#client/client';
import { note } from '#terminal/output';
import { mentionSetAside } from './set-aside.ts';

export async function acknowledge(client: Client, shown: { id: string }[]): Promise<void> {
  if (shown.length > 0) await client.call('reminder.acknowledge', { ids: shown.map(({ id }) => id) });
}

/** Tells, on standard error, the reminders that fired and the task files that broke while nobody was looking. */
export async function mentionUnseen(client: Client, shown = new Set<string>()): Promise<void> {
  const { reminders } = await client.call('reminder.list', { state: 'unseen' });
  const fresh = reminders.filter(({ id }) => !shown.has(id));
  for (const { id, announcement, when } of fresh) {
    shown.add(id);
    note(`${announcement}${announcement?.includes(when) ? '' : ` (due ${when})`}`);
  }
  await acknowledge(client, fresh);
  await mentionSetAside(client);
}

/** Tells those that were missed, and then each announcement as it comes. */
export function followAnnouncements(client: Client, afterwards: () => void): Promise<void> {
  const shown = new Set<string>();
  client.on('event', (event) => {
    if (event.type !== 'announcement' || shown.has(event.id)) return;
    shown.add(event.id);
    if (process.stderr.isTTY) process.stderr.write('\x07\r\x1b[K');
    note(event.text);
    afterwards();
    // If this fails it stays unseen, and the next command tells it again.
    if (event.kind !== 'background') acknowledge(client, [event]).catch(() => {});
  });
  return mentionUnseen(client, shown);
}
