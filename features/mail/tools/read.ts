import type { ImapFlow, MessageStructureObject as Part } from 'imapflow';
import { z } from 'zod';
import { ask, offer, type Tool } from '#agent/index';
import { formatList } from '#language/formats';
import { refuse } from '#protocol/index';
import { sayPerson } from '../addresses.ts';
import { textOf } from '../content.ts';
import { pick } from '../find.ts';
import { fetchAt, type Ref } from '../imap/messages.ts';
import { download, nameOf, type Parts, partsOf } from '../imap/parts.ts';
import { type Caller, mailTool, type Post, reading } from '../post.ts';
import { say } from '../say.ts';
import { ownWords, withShortLinks } from '../text/own-words.ts';
import { passagesOf } from '../text/passages.ts';
import { sayHeading } from '../wording.ts';
import { meantShape, showing } from './inputs.ts';

export const READ = 'mail_read';
const MAX_ATTACHMENT_MEGABYTES = 25;
const NAMED_ATTACHMENTS = 5;
const MAX_CHARACTERS = 200_000;
/** For an attachment whose name does not say what it is. */
const EXTENSIONS: Record<string, string> = { 'application/pdf': 'pdf', 'text/html': 'html', 'text/csv': 'csv' };

const input = z.object({
  ...meantShape,
  /** Its place among the attachments, from 1, or true for the only one. */
  attachment: z.union([z.boolean(), z.number().int().min(-1).max(1000)]).optional(),
  passage: z.number().int().min(1).optional(),
});

const labelOf = (part: Part, language: string): string => nameOf(part) || say(language, 'unnamed');

function attachmentMeant(all: Part[], which: true | number, language: string): Part {
  if (all.length === 0) refuse(say(language, 'no_attachment'));
  if (which === true && all.length > 1) {
    const labels = all.slice(0, NAMED_ATTACHMENTS).map((part) => labelOf(part, language));
    const options = labels.map((label, at) => ({ label, arguments: { attachment: at + 1 } }));
    ask(say(language, 'which_attachment', { names: formatList(language, labels, 'or') }), offer(READ, options));
  }
  const place = Number(which);
  return all.at(place < 0 ? place : place - 1) ?? refuse(say(language, 'no_such_number', { count: all.length }));
}

async function attachmentText(post: Post, imap: ImapFlow, uid: number, part: Part, caller: Caller): Promise<string> {
  const { language, signal } = caller;
  const unreadable = (cause: string): never =>
    refuse(say(language, 'unreadable', { name: labelOf(part, language), cause }));
  const [inner] = part.type === 'message/rfc822' ? (part.childNodes ?? []) : [];
  if (inner) {
    // The only part of an attached message has the number of that message itself.
    const whole = inner.childNodes ? inner : { ...inner, part: `${part.part ?? 1}.1` };
    return ownWords(await textOf(imap, uid, partsOf(whole)), nameOf(part));
  }
  if (/^(?:image|audio|video)\//.test(part.type)) unreadable('binary');
  const most = MAX_ATTACHMENT_MEGABYTES * 2 ** 20;
  const bytes = (part.size ?? 0) * 0.7 > most ? undefined : await download(imap, uid, part, most + 1);
  if (!bytes || bytes.length > most) return unreadable('oversized');
  const extension =
    EXTENSIONS[part.type] ?? /\.(\w+)$/.exec(part.dispositionParameters?.filename ?? part.parameters?.name ?? '')?.[1];
  const read = await post.evidence.textOf({ name: `attachment.${extension ?? 'txt'}`, bytes, signal });
  return 'cause' in read ? unreadable(read.cause) : read.text;
}

function sayAttachments({ attachments }: Parts, language: string): string[] {
  const names = formatList(
    language,
    attachments.slice(0, NAMED_ATTACHMENTS).map((part) => labelOf(part, language)),
  );
  return attachments.length > 0 ? [say(language, 'attached', { count: attachments.length, names })] : [];
}

/** A message or one of its attachments, with the sentences that go before and after its text. */
function open(post: Post, ref: Ref, attachment: boolean | number | undefined, caller: Caller) {
  const { language } = caller;
  return reading(post, ref.account, caller, async (imap) => {
    const { summary, bodyStructure } =
      (await fetchAt(imap, ref, { bodyStructure: true })) ?? refuse(say(language, 'gone'));
    const parts = partsOf(bodyStructure ?? { type: 'text/plain' });
    if (attachment) {
      const part = attachmentMeant(parts.attachments, attachment, language);
      const before = say(language, 'attachment_says', { name: labelOf(part, language) });
      const text = await attachmentText(post, imap, ref.uid, part, caller);
      return { summary, before, text: text.trim() || say(language, 'no_text'), after: [] };
    }
    const text = ownWords(await textOf(imap, ref.uid, parts), summary.subject);
    return {
      summary,
      before: sayHeading(summary, caller),
      text: text || say(language, parts.isEncrypted ? 'encrypted' : 'no_text'),
      after: sayAttachments(parts, language),
    };
  });
}

export const readTool = (post: Post): Tool =>
  mailTool(post, {
    name: READ,
    description: 'Read one email out. With no arguments, the one that is being talked about.',
    input,
    forModel: showing({
      from: meantShape.from,
      about: meantShape.about,
      number: meantShape.number,
      attachment: z.boolean().optional().describe('Read its attached file'),
    }),
    effect: 'read',
    paged: true,
    timeoutMs: 90_000,
    async run({ attachment, passage = 1, ...meant }, caller) {
      const { language } = caller;
      const { ref, listed } = await pick(post, meant, caller);
      await post.focuses.change(caller, { listed, current: ref });
      const { summary, before, text, after } = await open(post, ref, attachment, caller);
      const passages = passagesOf(withShortLinks(text.slice(0, MAX_CHARACTERS)));
      const said = passages[passage - 1] ?? refuse(say(language, 'that_was_all'));
      const goesOn = passage < passages.length;
      const further = { label: say(language, 'go_on'), arguments: { attachment, passage: passage + 1 } };
      const closing = [...(passage === 1 ? after : []), ...(goesOn ? [say(language, 'more')] : [])].join(' ');
      // A model may be asked about all of it, and about its links.
      const isForModel = caller.resultTokens !== undefined && (goesOn || said !== text);
      return {
        say: [passage === 1 && before, said, closing].filter(Boolean).join('\n\n'),
        data: { from: sayPerson(summary.from), ...(isForModel && { text: text.slice(0, MAX_CHARACTERS) }) },
        pending: goesOn ? offer(READ, [further]) : undefined,
      };
    },
  });
