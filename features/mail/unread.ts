import { formatList } from '#language/formats';
import { searchAll } from './find.ts';
import type { Post } from './post.ts';
import { say } from './say.ts';
import type { Mail, UnreadMail } from './services.ts';
import { senderOf } from './wording.ts';

const PATIENCE_MS = 15_000;
const NAMED_SENDERS = 3;

function sayUnread({ count, newest, down }: UnreadMail, language: string): string {
  const names = [...new Set(newest.map(({ from }) => from))];
  const isAll = count === newest.length && names.length <= NAMED_SENDERS;
  const senders = formatList(language, names.slice(0, NAMED_SENDERS));
  const some = say(language, isAll ? 'unread_from' : 'unread_newest_from', { count, senders });
  const told = count > 0 ? [some] : down.length > 0 ? [] : [say(language, 'none_unread', { criteria: '' })];
  const missing = down.length > 0 ? [say(language, 'accounts_down', { names: formatList(language, down) })] : [];
  return [...told, ...missing].join(' ');
}

export function createUnread(post: Pick<Post, 'accounts' | 'connections'>): Mail & { drop(): void } {
  let last: { at: number; unread: UnreadMail } | undefined;
  return {
    sayUnread,
    async unread({ signal = AbortSignal.timeout(PATIENCE_MS), maxAgeMs = 0 } = {}) {
      if (post.accounts().length === 0) return undefined;
      if (last && Date.now() - last.at < maxAgeMs) return last.unread;
      const { count, newest, failures } = await searchAll(post, { isUnread: true }, signal);
      const unread = {
        count,
        newest: newest.map((one) => ({ from: senderOf(one, 'en'), subject: one.subject, at: one.at.toISOString() })),
        down: failures.map(({ account }) => account),
      };
      last = failures.length === 0 ? { at: Date.now(), unread } : undefined;
      return unread;
    },
    drop() {
      last = undefined;
    },
  };
}
