import { z } from 'zod';
import type { Tool } from '#agent/index';
import { refuse } from '#protocol/index';
import { pick } from '../find.ts';
import { asksTo } from '../grammar.ts';
import { INBOX } from '../imap/folders.ts';
import { refSchema, reopen } from '../imap/messages.ts';
import { uidsOf } from '../imap/search.ts';
import { accountNamed, type Caller, mailTool, type Post, reading } from '../post.ts';
import { say } from '../say.ts';
import { meantShape, showing } from './inputs.ts';

const MARK = 'mail_mark';
const MAX_MARKED = 5000;
/** Keeps a command within what every server takes. */
const BATCH = 500;

const batchSchema = refSchema.omit({ uid: true }).extend({ uids: z.array(refSchema.shape.uid).max(MAX_MARKED) });
type Batch = z.infer<typeof batchSchema>;

const shown = {
  as: z.enum(['read', 'unread']),
  number: meantShape.number,
  all: z.boolean().optional().describe('The whole inbox'),
};
const input = z.object({
  ...shown,
  /** All of the last list. */
  listed: z.boolean().optional(),
  exactly: z.array(batchSchema).max(100).optional(),
});
type Input = z.infer<typeof input>;

/** The messages that are meant, and that do not have the mark yet. */
async function batchesOf(post: Post, { as, all, listed, number, exactly }: Input, caller: Caller): Promise<Batch[]> {
  const seen = as === 'unread';
  if (all) {
    const inboxOf = (account: string): Promise<Batch> =>
      reading(post, account, caller, async (imap) => {
        const { uidValidity } = await imap.mailboxOpen(INBOX, { readOnly: true });
        return { account, folder: INBOX, validity: String(uidValidity), uids: await uidsOf(imap, { seen }) };
      });
    return Promise.all(post.accounts().map(({ name }) => inboxOf(name)));
  }
  const picked = exactly
    ? undefined
    : await pick(post, { number }, caller, listed ? undefined : { tool: MARK, arguments: { as } });
  const refs = !picked ? [] : listed ? picked.listed : [picked.ref];
  const unmarked = (batch: Batch): Promise<Batch> =>
    reading(post, batch.account, caller, async (imap) => {
      if (!(await reopen(imap, batch))) refuse(say(caller.language, 'gone'));
      const others = new Set(
        await uidsOf(imap, { seen, uid: `${Math.min(...batch.uids)}:${Math.max(...batch.uids)}` }),
      );
      return { ...batch, uids: batch.uids.filter((uid) => others.has(uid)) };
    });
  const meant = exactly ?? refs.map(({ uid, ...place }) => ({ ...place, uids: [uid] }));
  return Promise.all(meant.filter(({ uids }) => uids.length > 0).map(unmarked));
}

export const markTool = (post: Post): Tool =>
  mailTool(post, {
    name: MARK,
    description: 'Mark an email as read or unread.',
    input,
    forModel: showing(shown),
    effect: 'change',
    askedFor: ({ all, exactly }, { request }) =>
      asksTo('marking', request) && !exactly && (!all || asksTo('everything', request)),
    describe: ({ as, all, listed, exactly }, language) =>
      say(language, 'shall_mark', { as, which: all ? 'all' : listed || exactly ? 'these' : 'one' }),
    inverse({ arguments: given, data }) {
      const exactly: Batch[] = Object(data).forClients?.marked ?? [];
      return exactly.length > 0
        ? { tool: MARK, arguments: { as: Object(given).as === 'read' ? 'unread' : 'read', exactly } }
        : undefined;
    },
    async run(given, caller) {
      const { language, signal } = caller;
      const marked = (await batchesOf(post, given, caller)).filter(({ uids }) => uids.length > 0);
      const count = marked.reduce((sum, { uids }) => sum + uids.length, 0);
      if (count > MAX_MARKED) refuse(say(language, 'too_many_marked', { most: MAX_MARKED }));
      for (const { uids, ...place } of marked) {
        await post.connections.use(accountNamed(post, place.account, language), signal, async (imap) => {
          const change = given.as === 'read' ? 'messageFlagsAdd' : 'messageFlagsRemove';
          let isDone = await reopen(imap, place, false);
          for (let at = 0; isDone && at < uids.length; at += BATCH)
            isDone = await imap[change](uids.slice(at, at + BATCH), ['\\Seen'], { uid: true, silent: true });
          if (!isDone) throw new Error('The server did not store the marks.');
        });
      }
      return {
        say: say(language, 'marked', { count, as: given.as }),
        data: { forClients: { marked } },
        outside: false,
      };
    },
  });
