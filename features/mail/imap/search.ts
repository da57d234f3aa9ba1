import type { ImapFlow, SearchObject } from 'imapflow';
import { DAY_MS } from '#runtime/durations';
import { isCalled, isSame } from '../addresses.ts';
import { filedFolders, INBOX } from './folders.ts';
import { FIRST_TEXTS, lookBack } from './look-back.ts';
import { mend } from './mend.ts';
import { SUMMARY, type Summary, summaryOf } from './messages.ts';

export const LISTED = 5;
/** A server matches parts of words and whole days, so this many of its newest matches are checked here. */
const CHECKED = 100;
/** How long a search for words goes on through older texts, so that it answers within a second. */
const TEXTS_MS = 700;
const MAX_NARROWED = 1000;

export interface Query {
  /** Words of a name or an address, and the addresses of the contacts with that name. */
  sender?: { words: string[]; addresses: string[] };
  words?: string[];
  isUnread?: boolean;
  /** Older texts are searched for as long as it takes. */
  isPatient?: boolean;
  /** Whether something arrived at a time that was asked about, none of which is before `start`. */
  period?: { start: Date; holds(at: Date): boolean };
}

export interface Found {
  count: number;
  /** There may be more than `count`. */
  isPartial: boolean;
  newest: Summary[];
  /** Set if time ran out with no match: the texts of messages from before it may not have been searched. */
  textsSince?: Date;
}

export function merged(all: Found[]): Found {
  const newest = all.flatMap((one) => one.newest).sort((a, b) => +b.at - +a.at || b.ref.uid - a.ref.uid);
  return {
    count: all.reduce((sum, { count }) => sum + count, 0),
    isPartial: all.some(({ isPartial }) => isPartial),
    newest: newest.slice(0, LISTED),
    textsSince: all.flatMap(({ textsSince }) => textsSince ?? []).sort((a, b) => +b - +a)[0],
  };
}

/** A search object holds each key once, and a lone alternative is the way to repeat one. */
export const withEach = (key: 'from' | 'to' | 'subject', [word, ...rest]: string[]): SearchObject => ({
  [key]: word,
  ...(rest.length > 0 && { or: [withEach(key, rest)] }),
});

/** In the open folder, oldest first. */
export async function uidsOf(imap: ImapFlow, criteria: SearchObject): Promise<number[]> {
  const uids = await imap.search({ deleted: false, ...criteria }, { uid: true });
  if (!uids) throw new Error('The server refused the search.');
  return uids.sort((a, b) => a - b);
}

/** Those of `within` that have every word, in the subject or the text. */
async function withWords(imap: ImapFlow, words: string[], within: SearchObject): Promise<number[]> {
  let uids: number[] | undefined;
  for (const word of words.toSorted((a, b) => b.length - a.length)) {
    if (uids?.length === 0) break;
    const narrowed = uids && uids.length <= MAX_NARROWED ? { uid: uids.join() } : within;
    const before = uids && new Set(uids);
    const found = await uidsOf(imap, {
      or: [
        { ...narrowed, subject: word },
        { ...narrowed, body: word },
      ],
    });
    uids = found.filter((uid) => before?.has(uid) ?? true);
  }
  return uids ?? [];
}

function criteriaOf({ sender, isUnread, period }: Query): SearchObject {
  return {
    deleted: false,
    ...(isUnread && { seen: false }),
    ...(period && { since: new Date(+period.start - DAY_MS) }),
    ...(sender && { or: [withEach('from', sender.words), ...sender.addresses.map((from) => ({ from }))] }),
  };
}

type Timed = Query & { deadline: number };
type Candidates = { uids: number[] } & Pick<Found, 'isPartial' | 'textsSince'>;

/** Every subject, and the texts from the newest back. The older ones are searched only if nothing else matches. */
async function inLargeFolder(imap: ImapFlow, { words = [], deadline }: Timed, size: number): Promise<Candidates> {
  const bySubject = await uidsOf(imap, withEach('subject', words));
  const { uids, first } = await lookBack({
    size,
    deadline: bySubject.length > 0 ? 0 : deadline,
    search: (from, to) => withWords(imap, words, { seq: `${from}:${to}` }),
  });
  const all = [...new Set([...bySubject, ...uids])].sort((a, b) => a - b);
  if (all.length > 0 || first === 1) return { uids: all, isPartial: first > 1 };
  const oldest = await imap.fetchOne(String(first), { internalDate: true });
  return { uids: [], isPartial: true, textsSince: new Date(Object(oldest).internalDate ?? Date.now()) };
}

async function candidates(imap: ImapFlow, query: Timed, size: number): Promise<Candidates> {
  const { words = [], sender, isUnread, period } = query;
  if (size === 0) return { uids: [], isPartial: false };
  if (words.length > 0 && !sender && !isUnread && !period && size > FIRST_TEXTS)
    return inLargeFolder(imap, query, size);
  const criteria = criteriaOf(query);
  return {
    uids: await (words.length > 0 ? withWords(imap, words, criteria) : uidsOf(imap, criteria)),
    isPartial: false,
  };
}

async function searchFolder(imap: ImapFlow, account: string, folder: string, query: Timed): Promise<Found> {
  const { sender, period } = query;
  const { uidValidity, exists } = await imap.mailboxOpen(folder, { readOnly: true });
  const { uids, isPartial, textsSince } = await candidates(imap, query, exists);
  if (uids.length === 0) return { count: 0, isPartial, newest: [], textsSince };
  const fetched = await imap.fetchAll(uids.slice(sender || period ? -CHECKED : -LISTED), SUMMARY, { uid: true });
  for (const one of fetched.slice(-LISTED)) await mend(imap, one);
  const summaries = fetched.map((one) => summaryOf({ account, folder, validity: String(uidValidity) }, one));
  if (!sender && !period) return { count: uids.length, isPartial, newest: summaries };

  const timely = summaries.filter(({ at }) => period?.holds(at) ?? true);
  const named = timely.filter(
    ({ from }) => sender && (isCalled(from, sender.words) || sender.addresses.some((one) => isSame(one, from.address))),
  );
  // "The school" may be only a part of a word, as in office@hillschool.org. A short name would be a part of too many.
  const kept = named.length > 0 || sender?.words.every((word) => word.length < 5) ? named : timely;
  return { count: kept.length, isPartial: isPartial || uids.length > CHECKED, newest: kept };
}

/** The server searches, and only the headers of the newest matches are fetched. Filed mail counts if the inbox has none. */
export async function search(imap: ImapFlow, account: string, asked: Query): Promise<Found> {
  const query = { ...asked, deadline: asked.isPatient ? Number.POSITIVE_INFINITY : performance.now() + TEXTS_MS };
  const found = [await searchFolder(imap, account, INBOX, query)];
  if (found[0]?.count === 0 && !query.isUnread && (query.sender || query.words?.length)) {
    for (const folder of await filedFolders(imap)) found.push(await searchFolder(imap, account, folder, query));
  }
  return merged(found);
}
