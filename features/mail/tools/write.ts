import { z } from 'zod';
import type { ExternalTool, Tool, ToolOutput } from '#agent/index';
import { refuse } from '#protocol/index';
import { untilAborted } from '#runtime/promises';
import type { Account } from '../account.ts';
import { isSame } from '../addresses.ts';
import { completeLetter, type Wish, wishSchema } from '../complete-letter.ts';
import { asksTo } from '../grammar.ts';
import { deleteDraft, keepSent, markAnswered, saveDraft } from '../imap/filing.ts';
import { refSchema } from '../imap/messages.ts';
import { compose, describeLetter, type Letter, letterSchema, peopleOf, sayPeople } from '../letter.ts';
import { accountNamed, type Caller, mailTool, type Post, reading } from '../post.ts';
import { say } from '../say.ts';
import { submit } from '../smtp.ts';
import { from, showing } from './inputs.ts';

export const [SEND, REPLY, DRAFT, DISCARD] = ['mail_send', 'mail_reply', 'mail_draft', 'mail_discard'];
const MOST_QUESTIONS = 3;
const FILING_MS = 8000;
const SENDING_MS = 50_000;

const to = z.array(z.string()).optional().describe('Names or addresses');
const subject = z.string().optional();
const text = z.string().optional().describe('The message, as its reader should get it');

/** Whether a copy was kept. The message has gone, so nothing here may fail the call. */
function file(post: Post, account: Account, { answers, saved }: Letter, raw: Buffer): Promise<boolean> {
  let isKept = false;
  const signal = AbortSignal.timeout(FILING_MS);
  const filing = post.connections.use(account, signal, async (imap) => {
    isKept = await keepSent(imap, raw, account.smtp.host);
    if (saved) await deleteDraft(imap, saved);
    if (answers) await markAnswered(imap, answers);
  });
  return untilAborted(filing, signal).then(
    () => isKept,
    () => isKept,
  );
}

async function send(post: Post, letter: Letter, caller: Caller): Promise<ToolOutput> {
  const { language } = caller;
  const account = accountNamed(post, letter.account, language);
  const message = await compose(account, letter);
  const refused = await submit(account, message, caller);
  const isKept = await file(post, account, letter, message.raw);
  const everyone = peopleOf([...letter.to, ...(letter.cc ?? [])]);
  const missed = everyone.filter(({ address }) => refused.some((one) => isSame(one, address)));
  const told = [
    say(language, 'sent', {
      to: sayPeople(
        everyone.filter((one) => !missed.includes(one)),
        language,
      ),
    }),
    ...(missed.length > 0 ? [say(language, 'not_sent_to', { to: sayPeople(missed, language) })] : []),
    ...(isKept ? [] : [say(language, 'no_copy')]),
  ];
  return { say: told.join(' '), data: { messageId: message.id, refused }, outside: false };
}

async function save(post: Post, letter: Letter, caller: Caller): Promise<ToolOutput> {
  const { language, signal } = caller;
  const account = accountNamed(post, letter.account, language);
  const message = await compose(account, letter);
  // A failure to connect is certain to have changed nothing.
  await reading(post, account.name, caller, async () => {});
  const saved = await post.connections.use(account, signal, (imap) => saveDraft(imap, account.name, message));
  if (!saved) refuse(say(language, 'draft_refused'));
  await post.focuses.change(caller, { draft: saved });
  return { say: describeLetter('drafted', letter, language), data: { forClients: { saved } }, outside: false };
}

/** Sending, replying and drafting. With several accounts a model may choose one, and a question names it. */
export function writeTools(post: Post, hasSeveral: boolean): Tool[] {
  const account: z.ZodRawShape = hasSeveral
    ? { account: z.string().optional().describe('The account to send from') }
    : {};

  function letterTool(
    name: string,
    act: typeof send,
    own: Pick<ExternalTool<Wish>, 'description' | 'forModel'> & Partial<ExternalTool<Wish>>,
  ): Tool {
    return mailTool<Wish>(post, {
      name,
      input: wishSchema,
      effect: 'change',
      timeoutMs: SENDING_MS + FILING_MS + 2000,
      sentence: { joins: 'last' },
      complete: (wish, caller) => completeLetter(post, name, name === REPLY ? { ...wish, reply: true } : wish, caller),
      describe(letter, language) {
        const sender = hasSeveral ? post.accounts().find((one) => one.name === letter.account)?.address : undefined;
        return describeLetter(name === DRAFT ? 'shall_draft' : 'shall_send', letter, language, sender);
      },
      run: (letter, caller) => act(post, letterSchema.parse(letter), caller),
      ...own,
    });
  }

  const asking = { approval: 'each-time', asksAbout: 'message' } as const;
  return [
    letterTool(SEND, send, {
      ...asking,
      description: 'Send a new email, or the last draft. The user is asked first.',
      forModel: showing({
        to,
        subject,
        text,
        draft: z.boolean().optional().describe('Send the last draft'),
        ...account,
      }),
    }),
    letterTool(REPLY, send, {
      ...asking,
      description: 'Reply to an email. The user is asked first.',
      forModel: showing({ from, text, all: z.boolean().optional().describe('Reply to everyone') }),
    }),
    letterTool(DRAFT, save, {
      description: 'Save an email as a draft, without sending it.',
      forModel: showing({
        to,
        subject,
        text,
        reply: z.boolean().optional().describe('It answers an email'),
        ...account,
      }),
      // The request may be the answer to a question about the draft.
      askedFor: (_letter, { own }) => own.slice(-MOST_QUESTIONS - 1).some((request) => asksTo('drafting', request)),
      inverse: ({ data }) => Object(data).forClients && { tool: DISCARD, arguments: Object(data).forClients },
    }),
  ];
}

export const discardTool = (post: Post): Tool =>
  mailTool(post, {
    name: DISCARD,
    description: 'Delete a draft that Sayso saved.',
    input: z.object({ saved: refSchema.optional() }),
    effect: 'change',
    describe: (_input, language) => say(language, 'shall_discard'),
    async run(given, caller) {
      const { language, signal } = caller;
      const saved = given.saved ?? (await post.focuses.of(caller)).draft ?? refuse(say(language, 'no_draft'));
      const account = accountNamed(post, saved.account, language);
      await reading(post, account.name, caller, async () => {});
      const wasThere = await post.connections.use(account, signal, (imap) => deleteDraft(imap, saved));
      return wasThere ? { say: say(language, 'discarded'), outside: false } : refuse(say(language, 'draft_gone'));
    },
  });
