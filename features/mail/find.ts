import { ask, offer } from '#agent/index';
import { formatList } from '#language/formats';
import { refuse } from '#protocol/index';
import { untilAborted } from '#runtime/promises';
import { distinct, isCalled, sayPerson } from './addresses.ts';
import { MailFailure } from './failures.ts';
import type { Focus } from './focus.ts';
import { keyWords, writtenAddress } from './grammar.ts';
import { fetchAt, type Ref, type Summary } from './imap/messages.ts';
import { type Found, merged, type Query, search } from './imap/search.ts';
import { periodOf } from './period.ts';
import { type Caller, type Post, reading } from './post.ts';
import { say } from './say.ts';
import { sayCriteria, sayTextsSince, senderOf } from './wording.ts';

const MAX_CONTACT_ADDRESSES = 10;

/** What is looked for, in the user's words. */
export interface Sought {
  from?: string;
  about?: string;
  when?: string;
  unread?: boolean;
  /** Search the oldest texts too, however long it takes. */
  further?: boolean;
}

/** Which one message is meant. With no field, it is the one that the conversation is about. */
export interface Meant extends Sought {
  /** Its place in the last list, from 1. The last is -1. */
  number?: number;
  /** How far it is from the one that was read last. */
  step?: number;
  latest?: boolean;
}

/** Searches every account. One that fails holds no other up. */
export async function searchAll(
  post: Pick<Post, 'accounts' | 'connections'>,
  query: Query,
  signal: AbortSignal,
): Promise<Found & { failures: { account: string; failure: MailFailure }[] }> {
  const failures: { account: string; failure: MailFailure }[] = [];
  const all = await Promise.all(
    post.accounts().map((account) =>
      untilAborted(
        post.connections.use(account, signal, (imap) => search(imap, account.name, query)),
        signal,
      ).catch((error: unknown) => {
        const failure = error instanceof MailFailure ? error : new MailFailure(error, account, 'imap');
        failures.push({ account: account.name, failure });
        return merged([]);
      }),
    ),
  );
  return { ...merged(all), failures };
}

async function queryOf(post: Post, { from, about, when, unread, further }: Sought, caller: Caller): Promise<Query> {
  const { language } = caller;
  const words = keyWords(writtenAddress(from ?? '', language), language);
  const contacts = words.length > 0 ? await post.contacts.named(words.join(' ')) : [];
  const addresses = contacts
    .flatMap(({ emails }) => emails.map(({ address }) => address))
    .slice(0, MAX_CONTACT_ADDRESSES);
  return {
    sender: words.length > 0 ? { words, addresses } : undefined,
    words: keyWords(about ?? '', language),
    isUnread: unread,
    isPatient: further,
    period: when ? ((await periodOf(when, caller)) ?? refuse(say(language, 'unknown_period'))) : undefined,
  };
}

/** It refuses if no account answers. `caveat` tells of those that did not, and of texts that there was no time for. */
export async function find(post: Post, sought: Sought, caller: Caller): Promise<Found & { caveat: string[] }> {
  const { failures, ...found } = await searchAll(post, await queryOf(post, sought, caller), caller.signal);
  const caveat = failures.map(({ failure }) => failure.sentence(caller.language));
  if (failures.length === post.accounts().length) refuse(caveat.join(' '));
  if (found.count === 0 && found.textsSince) caveat.push(sayTextsSince(found.textsSince, caller));
  return { ...found, caveat };
}

async function summaryAt(post: Post, ref: Ref, caller: Caller): Promise<Summary> {
  const message = await reading(post, ref.account, caller, (imap) => fetchAt(imap, ref));
  return message?.summary ?? refuse(say(caller.language, 'gone'));
}

const isAt = (one: Ref, other?: Ref): boolean =>
  one.uid === other?.uid && one.folder === other.folder && one.account === other.account;

/** The call that is made again with the user's answer. */
interface Asking {
  tool: string;
  arguments: Record<string, unknown>;
}

function askWhich(
  { tool, arguments: given }: Asking,
  choices: [label: string, meant: Meant][],
  language: string,
): never {
  const options = choices.map(([label, meant]) => ({ label, arguments: { ...given, ...meant } }));
  const senders = formatList(
    language,
    options.map(({ label }) => label),
    'or',
  );
  return ask(say(language, 'which_message', { senders }), offer(tool, options));
}

/** The conversation's messages, unless others are sought. Naming the sender of the one just read still means that one. */
async function focusFor(
  post: Post,
  { from, about, when, unread, latest, number }: Meant,
  caller: Caller,
): Promise<Focus> {
  if (about || when || unread || latest) return {};
  const focus = await post.focuses.of(caller);
  if (!from) return focus;
  const current =
    focus.current && !number ? await summaryAt(post, focus.current, caller).catch(() => undefined) : undefined;
  return current && isCalled(current.from, keyWords(from, caller.language)) ? focus : {};
}

async function matching(post: Post, meant: Meant, caller: Caller, asking?: Asking): Promise<Ref[]> {
  const { language } = caller;
  const { newest, caveat } = await find(post, meant, caller);
  const none = say(language, meant.unread ? 'none_unread' : 'none_found', { criteria: sayCriteria(meant, language) });
  if (newest.length === 0) refuse([none, ...caveat].join(' '));
  const senders = distinct(newest.map(({ from }) => from));
  if (asking && meant.from && !meant.from.includes('@') && senders.length > 1)
    askWhich(
      asking,
      senders.map((one) => [sayPerson(one), { from: one.address }]),
      language,
    );
  return newest.map(({ ref }) => ref);
}

/** The message that is meant, and the list that it is from. Of several it is the newest, or with `asking` the user is asked. */
export async function pick(
  post: Post,
  meant: Meant,
  caller: Caller,
  asking?: Asking,
): Promise<{ ref: Ref; listed: Ref[] }> {
  const { number, step } = meant;
  const { language } = caller;
  const focus = await focusFor(post, meant, caller);
  const listed = focus.listed?.length ? focus.listed : await matching(post, meant, caller, asking);
  if (asking && listed === focus.listed && listed.length > 1 && !focus.current && !number) {
    const summaries = await Promise.all(listed.map((ref) => summaryAt(post, ref, caller)));
    askWhich(
      asking,
      summaries.map((one, at) => [senderOf(one, language), { number: at + 1 }]),
      language,
    );
  }
  const current = listed.findIndex((one) => isAt(one, focus.current));
  const at = number ? (number < 0 ? listed.length + number : number - 1) : step ? current + step : Math.max(0, current);
  const ref = listed[at] ?? refuse(say(language, step ? 'no_further' : 'no_such_number', { count: listed.length }));
  return { ref, listed };
}
