import type { Client } from '#client/client';
import { note } from '#terminal/index';

/** Lists, on standard error, the task files that the host cannot use. */
export async function mentionSetAside(client: Client): Promise<void> {
  const { setAside } = await client.call('task.problems', {});
  for (const { problem } of setAside) note(`sayso: A file is set aside. ${problem}`);
}
