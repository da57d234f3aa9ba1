import {
  call,
  defineSentences,
  fallback,
  type Meaning,
  type Pending,
  type ReadingContext,
  type Sentences,
} from '#agent/index';
import { common } from '#language/matcher/index';
import { validAddress } from './addresses.ts';
import type { Meant, Sought } from './find.ts';
import { grammar, is, writtenAddress } from './grammar.ts';
import { READ } from './tools/read.ts';
import { DISCARD, DRAFT, REPLY, SEND } from './tools/write.ts';

const MAX_NAME_WORDS = 4;
const QUOTES: Record<string, string> = { '"': '"', "'": "'", '“': '”', '„': '“', '«': '»', '‘': '’' };

/** `near` marks words that are about mail only just after Sayso has dealt with some. */
type Near<Captures> = Captures & { near?: true };

interface Written {
  to?: string;
  subject?: string;
  text?: string;
  draft?: true;
  /** The sentence may be about something else, unless its recipient is written as a name. */
  bare?: true;
}

const lastCall = ({ previous }: ReadingContext) => previous?.calls.findLast(({ tool }) => tool.startsWith('mail_'));

/** An address as it is written, or a few words that could be a name. */
function onePerson(words: string, language: string): string | undefined {
  const address = validAddress(writtenAddress(words, language));
  if (address || is('myself', words, language)) return address ?? words;
  const name = words
    .slice(grammar.find('determiner', words, language).findLast(({ start }) => start === 0)?.end)
    .trim();
  const isOther =
    common.find('function_word', name, language).some(({ text }) => !is('within_name', text, language)) ||
    common.find('order', name, language).some(({ start }) => start === 0);
  return name && !isOther && !/[@:,;]/.test(name) && name.split(' ').length <= MAX_NAME_WORDS ? words : undefined;
}

function people(words: string, language: string): string[] | undefined {
  const pieces = words.split(/,\s|\s/).length > 1 ? words.replaceAll(', ', ' , ').split(' ') : [words];
  const marked = pieces.map((word) => (word === ',' || is('and', word, language) ? '\n' : word)).join(' ');
  const all = marked
    .split('\n')
    .flatMap((one) => one.trim() || [])
    .map((one) => onePerson(one, language));
  return all.length > 0 && all.every((one) => one !== undefined) ? all : undefined;
}

/** Everything from the start of the last free text, exactly as it was typed, without quotation marks around it. */
function dictated({ request, free }: ReadingContext): string {
  const start = Math.max(...free.map(([from]) => from));
  const lead = /(?:«\s)?[^\s:\p{L}\p{N}]*$/u.exec(request.slice(Math.max(0, start - 8), start))?.[0] ?? '';
  const text = request.slice(start - lead.length).trim();
  const [, open = '', inner = '', close] = /^(.)(.*?)(.)\.?$/s.exec(text) ?? [];
  return QUOTES[open] === close && close && !inner.includes(close) ? inner.trim() : text;
}

/** Of readings that differ in where the text starts, the one that leaves out nothing counts. */
function withText(tool: string, input: Record<string, unknown>, context: ReadingContext): Meaning {
  if (!input.text) return call(tool, input);
  const text = dictated(context);
  return { ...call(tool, { ...input, text }), rank: -1 / (2 + text.length) };
}

const isOneSender = ({ from }: Sought, { language }: ReadingContext): boolean =>
  from === undefined || onePerson(from, language) !== undefined;

function asking(tool: string) {
  return ({ near, ...meant }: Near<Meant>, context: ReadingContext): Meaning => {
    if (!isOneSender(meant, context) || (near && !lastCall(context))) return undefined;
    return call(tool, meant);
  };
}

const commands = {
  check: asking('mail_check'),
  read: asking(READ),
  mark: asking('mail_mark'),
  go_on(_captures: unknown, context: ReadingContext): Meaning {
    const last = lastCall(context);
    const { attachment, passage = 1 } = last?.arguments ?? {};
    return last?.tool === READ ? fallback(call(READ, { attachment, passage: Number(passage) + 1 })) : undefined;
  },
  further(_captures: unknown, context: ReadingContext): Meaning {
    const { about, from, when, unread } = lastCall(context)?.arguments ?? {};
    return about ? call('mail_check', { about, from, when, unread, further: true }) : undefined;
  },
  address: ({ name }: { name: string }, { language }: ReadingContext): Meaning =>
    onePerson(name, language) ? call('mail_address', { name }) : undefined,
  write({ to, subject, text, draft, bare }: Written, context: ReadingContext): Meaning {
    const recipients = to === undefined ? undefined : people(to, context.language);
    if (to !== undefined && (!recipients || (bare && !/^\p{Lu}|@/u.test(recipients[0] ?? '')))) return undefined;
    return withText(draft ? DRAFT : SEND, { to: recipients, subject, text }, context);
  },
  reply({ near, draft, ...meant }: Near<Meant & Written>, context: ReadingContext): Meaning {
    if (!isOneSender(meant, context) || (near && !lastCall(context))) return undefined;
    return withText(draft ? DRAFT : REPLY, { ...meant, reply: draft }, context);
  },
  send_draft: ({ near }: Near<object>, context: ReadingContext): Meaning =>
    near && lastCall(context)?.tool !== DRAFT ? undefined : call(SEND, { draft: true }),
  discard: (_captures: unknown, context: ReadingContext): Meaning => (lastCall(context) ? call(DISCARD) : undefined),
};

type Answering = ReadingContext & { pending: Pending };

const answers = {
  mail_to({ to }: { to: string }, { pending, language }: Answering): Meaning {
    const recipients = people(to, language);
    return recipients && call(pending.tool, { ...pending.arguments, to: recipients });
  },
  mail_address({ to }: { to: string }, { pending, language }: Answering): Meaning {
    const { field, at } = pending.state as { field: string; at: number };
    const [person, given] = [onePerson(to, language), pending.arguments[field] as string[]];
    return person ? call(pending.tool, { ...pending.arguments, [field]: given.with(at, person) }) : undefined;
  },
  mail_text: ({ text }: { text: string }, context: Answering): Meaning =>
    withText(context.pending.tool, { ...context.pending.arguments, text }, context),
};

/** While `isLeftToOthers`, no request is understood here. */
export function mailSentences(isLeftToOthers: () => boolean): Sentences {
  const unlessLeft = Object.entries(commands).map(([name, command]) => [
    name,
    (captures: never, context: ReadingContext) => (isLeftToOthers() ? undefined : command(captures, context)),
  ]);
  return defineSentences({ grammar, commands: Object.fromEntries(unlessLeft), answers });
}
