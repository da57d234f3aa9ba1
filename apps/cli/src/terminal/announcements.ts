import type { Client } from '#client/client';
import { SaysoError } from '#protocol/index';
import { type Announcement, note } from '#terminal/index';
import { FEATURES } from '../features.ts';

/** A talk-only device is refused all but its requests, and does without the rest. */
function unlessRefused(error: unknown): void {
  if (!(error instanceof SaysoError) || error.code !== 'refused') throw error;
}

/** Lists, on standard error, the task files that the host cannot use. */
export async function mentionSetAside(client: Client): Promise<void> {
  const { setAside } = await client.call('task.problems', {});
  for (const { problem } of setAside) note(`sayso: A file is set aside. ${problem}`);
}

export async function acknowledge(client: Client, shown: Announcement[]): Promise<void> {
  for (const feature of FEATURES) await feature.acknowledge?.(client, shown);
}

async function printUnseen(client: Client, shown: Set<string>): Promise<void> {
  const unseen = await Promise.all(FEATURES.map((feature) => feature.unseen?.(client) ?? []));
  const fresh = unseen.flat().filter(({ id }) => !shown.has(id));
  for (const { id, text } of fresh) {
    shown.add(id);
    note(text);
  }
  await acknowledge(client, fresh);
  await mentionSetAside(client);
}

/** Prints, on standard error, the announcements that no client has shown and the task files that cannot be used. */
export const mentionUnseen = (client: Client, shown = new Set<string>()): Promise<void> =>
  printUnseen(client, shown).catch(unlessRefused);

/** Prints the unseen announcements, and from then on each announcement or feature's alert as it comes. */
export async function followAnnouncements(client: Client, afterwards: () => void): Promise<void> {
  function alert(text: string): void {
    if (process.stderr.isTTY) process.stderr.write('\x07\r\x1b[K');
    note(text);
    afterwards();
  }
  for (const { watch } of FEATURES) await watch?.(client, alert).catch(unlessRefused);
  const shown = new Set<string>();
  client.on('event', (event) => {
    if (event.type !== 'announcement' || shown.has(event.id)) return;
    shown.add(event.id);
    alert(event.text);
    // If this fails, the announcement stays unseen, and the next command prints it again.
    acknowledge(client, [event]).catch(() => {});
  });
  await mentionUnseen(client, shown);
}
