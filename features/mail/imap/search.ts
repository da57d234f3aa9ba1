import type { ImapFlow, SearchObject } from 'imapflow';
import { DAY_MS } from '#runtime/durations';
import { isCalled, isSame } from '../addresses.ts';
import { filedFolders, INBOX } from './folders.ts';
import { SUMMARY, type Summary, summaryOf } from './messages.ts';

export const LISTED = 5;
/** A server matches parts of words and whole days, so this many of its newest matches are checked here. */
const CHECKED = 100;
/** A server with no index of words reads each message. The older ones' text is searched only if nothing else matches. */
const RECENT_TEXTS = 1000;
const MAX_NARROWED = 1000;

export interface Query {
  /** Words of a name or an address, and the addresses of the contacts with that name. */
  sender?: { words: string[]; addresses: string[] };
  words?: string[];
  isUnread?: boolean;
  /** Whether something arrived at a time that was asked about, none of which is before `start`. */
  period?: { start: Date; holds(at: Date): boolean };
}

export interface Found {
  count: number;
  /** There may be more than `count`. */
  isPartial: boolean;
  newest: Summary[];
}

export function merged(all: Found[]): Found {
  const newest = all.flatMap((one) => one.newest).sort((a, b) => +b.at - +a.at || b.ref.uid - a.ref.uid);
  return {
    count: all.reduce((sum, { count }) => sum + count, 0),
    isPartial: all.some(({ isPartial }) => isPartial),
    newest: newest.slice(0, LISTED),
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

async function candidates(imap: ImapFlow, query: Query, size: number): Promise<{ uids: number[]; isPartial: boolean }> {
  const { words = [], sender, isUnread, period } = query;
  const criteria = criteriaOf(query);
  if (words.length === 0) return { uids: await uidsOf(imap, criteria), isPartial: false };
  if (!sender && !isUnread && !period && size > RECENT_TEXTS) {
    const recent = await withWords(imap, words, { seq: `${size - RECENT_TEXTS + 1}:*` });
    const uids = [...new Set([...(await uidsOf(imap, withEach('subject', words))), ...recent])].sort((a, b) => a - b);
    if (uids.length > 0) return { uids, isPartial: true };
  }
  return { uids: await withWords(imap, words, criteria), isPartial: false };
}

async function searchFolder(imap: ImapFlow, account: string, folder: string, query: Query): Promise<Found> {
  const { sender, period } = query;
  const { uidValidity, exists } = await imap.mailboxOpen(folder, { readOnly: true });
  const { uids, isPartial } = exists > 0 ? await candidates(imap, query, exists) : { uids: [], isPartial: false };
  if (uids.length === 0) return merged([]);
  const fetched = await imap.fetchAll(uids.slice(sender || period ? -CHECKED : -LISTED), SUMMARY, { uid: true });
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
export async function search(imap: ImapFlow, account: string, query: Query): Promise<Found> {
  const found = [await searchFolder(imap, account, INBOX, query)];
  if (found[0]?.count === 0 && !query.isUnread && (query.sender || query.words?.length)) {
    for (const folder of await filedFolders(imap)) found.push(await searchFolder(imap, account, folder, query));
  }
  return merged(found);
}
