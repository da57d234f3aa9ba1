import { z } from 'zod';
import type { Tool } from '#agent/index';
import { formatList } from '#language/formats';
import { plain } from '#language/sentence';
import { refuse } from '#protocol/index';
import { sayPerson } from '../addresses.ts';
import { find } from '../find.ts';
import { mailTool, type Post } from '../post.ts';
import { MAX_OFFERED, peopleCalled } from '../recipients.ts';
import { say } from '../say.ts';
import { sayCriteria, sayHeading } from '../wording.ts';
import { meantShape } from './inputs.ts';

const { from, about, when, unread } = meantShape;

export const checkTool = (post: Post): Tool =>
  mailTool(post, {
    name: 'mail_check',
    description: 'List or search the emails that the user has received.',
    input: z.object({
      unread: unread.describe('Only new ones'),
      from,
      about,
      when,
      further: z.boolean().optional().describe('Only if asked to search further back'),
    }),
    effect: 'read',
    async run(sought, caller) {
      const { language } = caller;
      const { count, isPartial, newest, caveat } = await find(post, sought, caller);
      await post.focuses.change(caller, { listed: newest.map(({ ref }) => ref), current: undefined });
      const criteria = sayCriteria(sought, language);
      const kind = sought.unread ? 'unread' : criteria || count === 0 ? 'found' : 'inbox';
      const told = [
        say(language, count === 0 ? `none_${kind}` : `some_${kind}`, { count, criteria, partial: String(isPartial) }),
        ...(count > newest.length ? [say(language, 'newest_are', { count: newest.length })] : []),
        ...newest.map((one) => sayHeading(one, caller)),
      ];
      const messages = newest.map((one, at) => ({ number: at + 1, from: sayPerson(one.from), unread: one.isUnread }));
      return { say: [...told, ...caveat].join(' '), data: { count, messages }, outside: count > 0 };
    },
  });

export const addressTool = (post: Post): Tool =>
  mailTool(post, {
    name: 'mail_address',
    description: "Look up a person's email address.",
    input: z.object({ name: z.string().trim().min(1).max(200) }),
    effect: 'read',
    async run({ name }, caller) {
      const people = (await peopleCalled(post, name, caller)).slice(0, MAX_OFFERED).map(sayPerson);
      if (people.length === 0) refuse(say(caller.language, 'no_address', { name: plain(name, 100) }));
      return { say: say(caller.language, 'addresses', { people: formatList(caller.language, people) }) };
    },
  });
