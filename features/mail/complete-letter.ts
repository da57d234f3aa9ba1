import { z } from 'zod';
import { ask } from '#agent/index';
import { plain } from '#language/sentence';
import { refuse } from '#protocol/index';
import { distinct, isSame, type Person, writePerson } from './addresses.ts';
import { textOf } from './content.ts';
import { pick } from './find.ts';
import { fetchAt, peopleIn, type Ref } from './imap/messages.ts';
import { partsOf } from './imap/parts.ts';
import {
  type Letter,
  letterSchema,
  MAX_RECIPIENTS,
  MAX_SUBJECT_CHARACTERS,
  MAX_TEXT_CHARACTERS,
  replySubject,
  subjectFrom,
  threadOf,
} from './letter.ts';
import { accountNamed, type Caller, type Post, reading } from './post.ts';
import { resolveRecipients } from './recipients.ts';
import { say } from './say.ts';
import { meantShape } from './tools/inputs.ts';

/** A message as it is asked for. `reply` takes its recipients and subject from a received one, and `draft` all of it from the last draft. */
export const wishSchema = letterSchema.partial().extend({
  ...meantShape,
  reply: z.boolean().optional(),
  all: z.boolean().optional(),
  draft: z.boolean().optional(),
});
export type Wish = z.infer<typeof wishSchema>;

const THREADING = { headers: ['references'] };

async function replyTo(post: Post, ref: Ref, toAll: boolean, caller: Caller): Promise<Partial<Letter>> {
  const message = await reading(post, ref.account, caller, (imap) => fetchAt(imap, ref, THREADING));
  const { envelope = {}, headers, summary } = message ?? refuse(say(caller.language, 'gone'));
  const isOther = ({ address }: Person): boolean => !post.accounts().some((own) => isSame(own.address, address));
  const author = peopleIn(envelope.replyTo?.length ? envelope.replyTo : envelope.from);
  // A reply to the user's own message goes to those who got it.
  const to = distinct([author.filter(isOther), peopleIn(envelope.to), author].find((some) => some.length > 0) ?? []);
  if (to.length === 0 || author.length === 0) refuse(say(caller.language, 'no_sender'));
  const cc = toAll ? distinct([...to, ...summary.to.filter(isOther)]).slice(to.length) : [];
  return {
    account: ref.account,
    to: to.map(writePerson),
    cc: cc.map(writePerson),
    subject: replySubject(summary.subject),
    thread: threadOf(headers?.toString('latin1').trim() || envelope.inReplyTo, envelope.messageId),
    answers: ref,
  };
}

/** A program that edits a draft stores a new one, so what is read here is as Sayso saved it. */
async function lastDraft(post: Post, caller: Caller): Promise<Partial<Letter>> {
  const { draft: saved } = await post.focuses.of(caller);
  if (!saved) refuse(say(caller.language, 'no_draft'));
  return reading(post, saved.account, caller, async (imap) => {
    const message = await fetchAt(imap, saved, { ...THREADING, bodyStructure: true });
    if (!message?.bodyStructure || message.flags?.has('\\Deleted')) refuse(say(caller.language, 'draft_gone'));
    const { envelope, headers, bodyStructure, summary } = message;
    return {
      account: saved.account,
      to: peopleIn(envelope?.to).map(writePerson),
      cc: peopleIn(envelope?.cc).map(writePerson),
      subject: summary.subject,
      text: await textOf(imap, saved.uid, partsOf(bodyStructure)),
      thread: threadOf(headers?.toString('latin1')),
      saved,
    };
  });
}

async function startOf(post: Post, tool: string, wish: Wish, caller: Caller): Promise<Partial<Letter>> {
  const given = letterSchema.partial().parse(wish);
  if (wish.draft && !wish.text && !wish.to?.length) return lastDraft(post, caller);
  if (!wish.reply || wish.answers) return given;
  const { ref } = await pick(post, { ...wish, from: wish.from ?? wish.to?.[0] }, caller, { tool, arguments: wish });
  return { ...(await replyTo(post, ref, wish.all === true, caller)), text: wish.text };
}

/** The message that would really go, with every address. It asks for whatever is missing, and gives a whole one back as it is. */
export async function completeLetter(
  post: Post,
  tool: string,
  wish: Wish,
  caller: Caller,
): Promise<{ input: Letter; outside: string[] }> {
  const { language } = caller;
  const input = await startOf(post, tool, wish, caller);
  const account = accountNamed(post, input.account, language).name;
  if (!input.to?.length) ask(say(language, 'to_whom'), { tool, arguments: input, expects: 'mail_to' });
  if (input.to.length + (input.cc?.length ?? 0) > MAX_RECIPIENTS)
    refuse(say(language, 'too_many_recipients', { most: MAX_RECIPIENTS }));
  const to = await resolveRecipients(post, { tool, input, field: 'to' }, caller);
  const copied = await resolveRecipients(
    post,
    { tool, input: { ...input, to: to.map(writePerson) }, field: 'cc' },
    caller,
  );
  const cc = distinct([...to, ...copied]).slice(to.length);
  const addressed = {
    ...input,
    account,
    to: to.map(writePerson),
    cc: cc.length > 0 ? cc.map(writePerson) : undefined,
    thread: input.thread?.length ? input.thread : undefined,
  };
  const text = input.text?.trim().toWellFormed();
  if (!text) ask(say(language, 'what_text'), { tool, arguments: addressed, expects: 'mail_text' });
  if (text.length > MAX_TEXT_CHARACTERS) refuse(say(language, 'too_long', { most: MAX_TEXT_CHARACTERS }));
  const subject = plain(input.subject ?? '', MAX_SUBJECT_CHARACTERS) || subjectFrom(text);
  const outside = [...addressed.to, ...(addressed.cc ?? []), ...(input.answers ? [subject] : [])];
  return {
    input: JSON.parse(JSON.stringify({ ...addressed, subject, text })),
    outside: outside.filter((one) => !caller.request.includes(one)),
  };
}
