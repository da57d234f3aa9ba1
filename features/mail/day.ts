import type { DayPart } from '#agent/index';
import { formatList } from '#language/formats';
import { phrase } from '#protocol/index';
import { say } from './say.ts';
import type { Mail } from './services.ts';

const MOST_SENDERS = 2;
const FRESH_MS = 30_000;

/** How much is unread, and from whom. Subjects are shown, but never said. */
export const mailPart = (mail: Mail, accounts: () => unknown[]): DayPart => ({
  name: 'mail',
  rank: 50,
  called: (language) => say(language, 'day_called'),
  title: phrase('Unread mail'),
  setUp: phrase('Connect an account under Settings, Mail.'),
  topic: 'mail',
  async read({ signal, language }) {
    const found = await mail.unread({ signal, maxAgeMs: FRESH_MS });
    if (!found) return undefined;
    const { count: total, newest, down } = found;
    if (down.length === accounts().length) throw new Error('No mail account answered.');
    return {
      items: newest.map(({ from, subject }) => ({ label: from, text: subject || say(language, 'no_subject') })),
      total,
      most: MOST_SENDERS,
      say: (count) =>
        count > 0
          ? mail.sayUnread({ count: total, newest: newest.slice(0, count), down: [] }, language)
          : say(language, total > 0 ? 'some_unread' : 'none_unread', { count: total, criteria: '', partial: 'false' }),
      caveat: down.length > 0 ? say(language, 'accounts_down', { names: formatList(language, down) }) : '',
      outside: true,
    };
  },
});
