import { addCommands } from '#terminal/declare';
import type { CliFeature } from '#terminal/index';

export const cli: CliFeature = {
  commands(sayso) {
    const reminders = sayso.command('reminders').description('list or cancel reminders and routines');
    addCommands(reminders, () => import('./actions.ts'), {
      list: ['list', 'show them all'],
      cancel: ['cancel <id>', 'cancel one, by the start of its id'],
    });
  },
  async unseen(client) {
    const { reminders } = await client.call('reminder.list', { state: 'unseen' });
    return reminders.map(({ id, kind, announcement, when }) => ({
      id,
      kind,
      text: `${announcement}${announcement?.includes(when) ? '' : ` (due ${when})`}`,
    }));
  },
  async acknowledge(client, shown) {
    const ids = shown.filter(({ kind }) => kind === 'reminder' || kind === 'routine').map(({ id }) => id);
    if (ids.length > 0) await client.call('reminder.acknowledge', { ids });
  },
  // A scenario's reminder must not reach the user's devices.
  evalSettings: () => ({ webhookUrl: undefined, webhookToken: undefined }),
};
