import { hostCommand, print } from '#terminal/index';
import { mentionSetAside } from '../terminal/announcements.ts';

export const tasks = hostCommand(async (client, flags, name?: string) => {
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
