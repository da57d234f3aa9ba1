import { things } from '../../../bench/large/prose.ts';
import { say, type Tenfold } from '../../../bench/large/use.ts';

const REMINDERS = 20;

export default {
  async furnish(home) {
    for (const [n, thing] of things(REMINDERS * home.scale).entries()) {
      const when = n % 4 === 0 ? `every year on March ${1 + (n % 28)} at 9 am` : `in ${n + 1} hours`;
      await say(home, 'Remind me', { tool: 'reminder_set', arguments: { text: `check the ${thing}`, when } });
    }
  },
  uses: {
    'reminders-read': {
      request: 'what are my reminders',
      shows: /the \w+ garden lamp/,
      api: ({ client }) => client.call('reminder.list', {}),
      cli: () => ['reminders'],
      page: 'reminders',
    },
    'reminders-cancel': {
      request: 'cancel the reminder to feed the heron',
      shows: /Cancelled the reminder .*feed the heron/,
      before: (home) => say(home, 'remind me in 30 minutes to feed the heron'),
      page: 'reminders',
      act: (page) => page.getByLabel('Cancel feed the heron').click(),
    },
  },
} satisfies Tenfold;
