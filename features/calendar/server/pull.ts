import { tryOr } from '#protocol/index';
import { sha256 } from '#runtime/sha256';
import { blocksIn, unfolded } from '../ics/blocks.ts';
import { asked, keyOf, propfind, query, type Resource, textIn } from './dav.ts';
import type { Collection } from './discover.ts';
import { isOk, type Send, ServerProblem } from './http.ts';

export const MAX_ITEMS = 100_000;
const AT_ONCE = 200;
const REPORTS = {
  calendar: { root: 'c:calendar-multiget', ask: 'c:calendar-data', data: 'calendarData' },
  addressbook: { root: 'card:addressbook-multiget', ask: 'card:address-data', data: 'addressData' },
};
/** All that is kept of a contact. */
const CARD_LINE = /^([\w-]+\.)?(BEGIN|END|VERSION|FN|N|NICKNAME|EMAIL)[;:]/i;

/** A resource on a server. Its text is unfolded. */
export interface Item {
  url: string;
  etag: string;
  text: string;
}

export interface Pulled extends Collection {
  items: Item[];
}

/** What has changed since the last pull, if the server can tell. A resource that is gone has the status 404. */
async function changesSince(send: Send, { url, syncToken }: Collection): Promise<Resource[] | undefined> {
  if (!syncToken) return undefined;
  const body = { 'd:sync-token': syncToken, 'd:sync-level': 1, ...asked('d:getetag') };
  const changes = await query(send, { url, root: 'd:sync-collection', body, depth: '0' }).catch(
    (error: ServerProblem) => {
      if (error.reason !== 'status') throw error;
    },
  );
  // 507 says that the answer was cut short.
  return changes?.resources.some(({ status }) => status === 507) ? undefined : changes?.resources;
}

/** Brings a collection's copy up to date. It fetches only what has changed, and keeps the other items as they are. */
export async function pull(send: Send, collection: Collection, old?: Pulled): Promise<Pulled> {
  if (old && collection.tag && old.tag === collection.tag) return { ...collection, items: old.items };
  const { url, kind } = collection;
  const known = new Map(old?.items.map((item) => [keyOf(item.url), item]));
  const changes = old && (await changesSince(send, old));
  const listed = changes ?? (await propfind(send, url, '1', ['d:getetag']));
  const items = new Map(changes ? known : []);
  const wanted: string[] = [];
  for (const { url: address, status, props } of listed) {
    const key = keyOf(address);
    const item = known.get(key);
    items.delete(key);
    if (status === 404 || key === keyOf(url)) continue;
    if (item?.etag && item.etag === textIn(props.getetag)) items.set(key, item);
    else wanted.push(new URL(address).pathname);
  }
  if (items.size + wanted.length > MAX_ITEMS) throw new ServerProblem('too_many', MAX_ITEMS);

  const { root, ask, data } = REPORTS[kind];
  for (let at = 0; at < wanted.length; at += AT_ONCE) {
    const body = { ...asked('d:getetag', ask), 'd:href': wanted.slice(at, at + AT_ONCE) };
    for (const { url: address, status, props } of (await query(send, { url, root, body, depth: '1' })).resources) {
      if (status >= 500) throw new ServerProblem('status', status);
      const whole = unfolded(textIn(props[data]));
      const text =
        kind === 'calendar'
          ? whole
          : whole
              .split(/\r?\n/)
              .filter((line) => CARD_LINE.test(line))
              .join('\n');
      if (text) items.set(keyOf(address), { url: address, etag: textIn(props.getetag), text });
    }
  }
  return { ...collection, items: [...items.values()] };
}

/** Unfolds first, since some programs fold in the middle of a letter. What is not UTF-8 is taken as Windows writes it. */
export function decoded(body: Buffer): string {
  if (body[0] === 0xff && body[1] === 0xfe) return unfolded(new TextDecoder('utf-16le').decode(body));
  const bytes = Buffer.from(unfolded(body.toString('latin1')), 'latin1');
  return (
    tryOr(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes)) ??
    new TextDecoder('windows-1252').decode(bytes)
  );
}

/** A subscription, as a collection with one item. */
export async function pullFeed(
  send: Send,
  { name, url }: { name: string; url: string },
  old?: Pulled,
): Promise<Pulled> {
  const etag = old?.items[0]?.etag;
  const answer = await send(url, { headers: { accept: 'text/calendar, */*', ...(etag && { 'if-none-match': etag }) } });
  if (old && answer.status === 304) return old;
  if (!isOk(answer)) throw new ServerProblem('status', answer.status);
  const tag = sha256(answer.body);
  if (old?.tag === tag) return old;
  const text = decoded(answer.body);
  // A file that was cut short has no complete block, and must not empty the copy.
  if (!blocksIn(text).some((block) => block.name === 'VCALENDAR')) throw new ServerProblem('not_calendar');
  const items = [{ url: '', etag: answer.header('etag') ?? '', text }];
  return { kind: 'calendar', url: '', name, isWritable: false, syncToken: '', tag, items };
}
