import type { GlobalFlags } from '#terminal/options';
import { print } from '#terminal/output';
import { withClient } from '#terminal/with-client';
import { mentionSetAside } from '../terminal/set-aside.ts';

export function tasks(flags: GlobalFlags, name?: string): Promise<void> {
  return withClient(flags, async (client) => {
    await mentionSetAside(client);
    if (name) {
      const file = await client.call('task.read', { name });
      return print(flags, { name, ...file }, file.text.trimEnd());
    }
    const { tasks } = await client.call('task.list', {});
    const width = Math.max(...tasks.map((task) => task.name.length));
    for (const task of tasks) {
      print(
        flags,
        task,
        `${task.name.padEnd(width)}  ${task.executor.padEnd(6)}  ${task.source.padEnd(7)}  ${task.description}`,
      );
    }
  });
}
