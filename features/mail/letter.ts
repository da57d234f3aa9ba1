import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { quoted } from '#agent/approvals/values';
import { formatList } from '#language/formats';
import { oneLine, plain } from '#language/sentence';
import type { Account } from './account.ts';
import { type Person, readPerson, sayPerson } from './addresses.ts';
import { refSchema } from './imap/messages.ts';
import { say } from './say.ts';

/** As much as a question shows. */
export const MAX_TEXT_CHARACTERS = 4000;
export const MAX_RECIPIENTS = 20;
export const MAX_SUBJECT_CHARACTERS = 200;
const MAX_REFERENCES = 20;
const SUBJECT_WORDS = 8;
const MESSAGE_ID = /<[!-;=?-~]{1,250}>/g;

const recipients = z.array(z.string().max(400)).max(MAX_RECIPIENTS);

/** A message that is ready to go. Each recipient has an address. */
export const letterSchema = z.object({
  account: z.string().max(254),
  to: recipients,
  cc: recipients.optional(),
  subject: z.string().max(1000),
  text: z.string().max(100_000),
  /** The ids of the thread that it answers, the message that it answers last. */
  thread: z.array(z.string().max(252)).max(MAX_REFERENCES).optional(),
  answers: refSchema.optional(),
  /** The draft that it was. */
  saved: refSchema.optional(),
});
export type Letter = z.infer<typeof letterSchema>;

/** The well-formed ids in some headers. A long thread keeps its first, by which programs group it, and its latest. */
export function threadOf(...headers: (string | undefined)[]): string[] {
  const ids = [...new Set(headers.join(' ').match(MESSAGE_ID)?.reverse())].reverse();
  return ids.length > MAX_REFERENCES ? ids.toSpliced(1, ids.length - MAX_REFERENCES) : ids;
}

export const replySubject = (subject: string): string =>
  /^(?:re|aw) ?:/i.test(subject) ? subject : `Re: ${subject}`.trim();

/** The first words of the text stand in for a subject that was not given. */
export function subjectFrom(text: string): string {
  const words = oneLine(text.split(/(?<=[.!?]) |\n/)[0] ?? '').split(' ');
  return plain(words.slice(0, SUBJECT_WORDS).join(' ') + (words.length > SUBJECT_WORDS ? '…' : ''), 80);
}

export const peopleOf = (list: string[] = []): Person[] => list.flatMap((one) => readPerson(one) ?? []);

export const sayPeople = (people: Person[], language: string): string => formatList(language, people.map(sayPerson));

/** Everything that a yes would send. `key` is the reply that words it. */
export function describeLetter(key: string, letter: Partial<Letter>, language: string, from?: string): string {
  const { to, cc, subject = '', text = '' } = letter;
  return say(language, key, {
    letter: say(language, 'letter', {
      from: from ?? 'none',
      to: sayPeople(peopleOf(to), language),
      cc: sayPeople(peopleOf(cc), language) || 'none',
      subject: quoted(subject, language),
      text: quoted(text, language),
    }),
  });
}

/** Names and the subject are encoded as text, so nothing in them can become a header or a recipient. */
export async function compose(account: Account, letter: Letter): Promise<{ id: string; to: string[]; raw: Buffer }> {
  const [to, cc, thread] = [peopleOf(letter.to), peopleOf(letter.cc), threadOf(...(letter.thread ?? []))];
  const id = `<${randomUUID()}@${account.address.split('@')[1]}>`;
  const composer = new (await import('nodemailer/lib/mail-composer')).default({
    messageId: id,
    from: { name: account.fullName ?? '', address: account.address },
    to,
    cc,
    // A reader would decode a subject that only looks encoded, so the whole of one is encoded.
    subject: letter.subject.includes('=?') ? await encoded(letter.subject) : letter.subject,
    text: letter.text,
    ...(thread.length > 0 && { inReplyTo: thread.at(-1), references: thread }),
    newline: 'windows',
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  const raw = Buffer.from((await composer.compile().build()).toString('latin1').replace(/\r?\n/g, '\r\n'), 'latin1');
  return { id, to: [...to, ...cc].map(({ address }) => address), raw };
}

const encoded = async (text: string): Promise<string> =>
  (await import('nodemailer/lib/mime-funcs')).encodeWord(text, 'B', 52);
