import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { type GlobalFlags, pipedLines, print, withClient } from '#terminal/index';

export function route(flags: GlobalFlags & { tasks?: string }, words: string[]): Promise<void> {
  const dir = flags.tasks && resolve(flags.tasks);
  return withClient(flags, async (client) => {
    const requests = words.join(' ') === '-' ? createInterface({ input: pipedLines() }) : [words.join(' ')];
    for await (const line of requests) {
      const text = line.trim();
      if (!text) continue;
      const found = await (dir ? client.call('local.route', { text, dir }) : client.call('task.route', { text }));
      print(flags, found, found.confident ? found.task : `unsure: ${found.shortlist.join(', ')}`);
    }
  });
}
