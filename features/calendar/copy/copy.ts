import { readFile } from 'node:fs/promises';
import { log } from '#runtime/log';
import { createQueue } from '#runtime/promises';
import { writePrivateFile } from '#runtime/write-file';
import { type Account, providerOf } from '../server/account.ts';
import { keyOf } from '../server/dav.ts';
import { findHomes, type Homes, type Kind, listCollections } from '../server/discover.ts';
import { type Reach, ServerProblem, senderFor } from '../server/http.ts';
import { type Item, type Pulled, pull, pullFeed } from '../server/pull.ts';
import { type Pushed, push } from '../server/push.ts';
import { type Shelf, shelve } from './shelf.ts';

/** Address books change seldom, and many accounts have none. */
const CONTACTS_MS = 5 * 60_000;
/** An unchanged copy is saved only this often, for its time. */
const SAVE_MS = 10 * 60_000;

interface Saved {
  syncedAt: number;
  homes: Partial<Record<Kind, Homes>>;
  collections: Pulled[];
}

export type Copy = Awaited<ReturnType<typeof openCopy>>;

/** One account's events and contacts, in memory and in a file that can be lost. */
export async function openCopy(
  account: Account,
  { path, onChange, ...reach }: Reach & { path: string; onChange(): void },
) {
  const send = senderFor(account, reach);
  const contactsUrl = providerOf(account.url)?.contacts ?? account.url;
  const inTurn = createQueue();
  let [syncedAt, triedAt, savedAt, contactsAt] = [0, 0, 0, 0];
  let homes: Saved['homes'] = {};
  let shelves: Shelf[] = [];
  let problem: ServerProblem | undefined;
  let waiting: Promise<void> | undefined;
  let running: Promise<void> | undefined;

  try {
    const saved: Saved = JSON.parse(await readFile(path, 'utf8'));
    for (const collection of saved.collections) shelves.push(await shelve(collection));
    ({ syncedAt, homes } = saved);
    savedAt = syncedAt;
  } catch {
    shelves = [];
  }

  function save(): void {
    if (reach.signal.aborted) return;
    const collections = shelves.map(({ held: _held, contacts: _contacts, unreadable: _count, ...pulled }) => pulled);
    savedAt = Date.now();
    try {
      writePrivateFile(path, JSON.stringify({ syncedAt, homes, collections } satisfies Saved));
    } catch (error) {
      log.warn("a calendar's copy could not be saved", { error });
    }
  }

  const reshelved = (pulled: Pulled, old?: Shelf): Promise<Shelf> | Shelf =>
    old?.items === pulled.items ? { ...old, ...pulled } : shelve(pulled);

  async function pullAll(kind: Kind, url: string): Promise<Shelf[]> {
    const found = homes[kind] ?? (await findHomes(send, url, kind));
    // After a failure they are looked for again, since a server may have moved them.
    homes[kind] = undefined;
    const next: Shelf[] = [];
    for (const collection of await listCollections(send, found, kind)) {
      const old = shelves.find((one) => one.url === collection.url);
      next.push(await reshelved(await pull(send, collection, old), old));
    }
    homes[kind] = found;
    addresses = homes.calendar?.addresses ?? addresses;
    return next;
  }
  let addresses = homes.calendar?.addresses ?? [];

  async function pulled(withContacts: boolean): Promise<Shelf[]> {
    if (account.kind === 'subscription')
      return [await reshelved(await pullFeed(send, account, shelves[0]), shelves[0])];
    const calendars = await pullAll('calendar', account.url);
    const books = shelves.filter(({ kind }) => kind === 'addressbook');
    if (!withContacts && Date.now() - contactsAt < CONTACTS_MS) return [...calendars, ...books];
    contactsAt = Date.now();
    // A password may be good for calendars alone.
    return [...calendars, ...(await pullAll('addressbook', contactsUrl).catch(() => books))];
  }

  async function syncNow(withContacts: boolean): Promise<void> {
    const [before, hadProblem] = [shelves, problem];
    triedAt = Date.now();
    try {
      shelves = await pulled(withContacts);
      [syncedAt, problem] = [triedAt, undefined];
    } catch (error) {
      if (!(error instanceof ServerProblem)) log.error('reading a calendar failed', { error });
      problem = error instanceof ServerProblem ? error : new ServerProblem('not_calendar');
    }
    const isChanged = shelves.length !== before.length || shelves.some(({ items }, at) => items !== before[at]?.items);
    if (isChanged || syncedAt - savedAt > SAVE_MS) save();
    if (isChanged || hadProblem?.reason !== problem?.reason) onChange();
  }

  return {
    account,
    shelves: () => shelves,
    state: () => ({ syncedAt, triedAt, problem, running }),
    /** Whether a mail address is the user's own. */
    isOwn: (address: string): boolean => addresses.includes(address) || address === account.user?.toLowerCase(),
    /** Resolves after a reading that began no earlier than this call. It never rejects: see `state().problem`. */
    sync({ withContacts = false } = {}): Promise<void> {
      if (waiting && !withContacts) return waiting;
      const work = inTurn(() => {
        waiting = undefined;
        return syncNow(withContacts);
      }).finally(() => {
        if (running === work) running = undefined;
      });
      waiting = running = work;
      return work;
    },
    /** Writes one resource of a calendar, and takes what the server then has into the copy. */
    write: (shelfUrl: string, change: { url: string; base: Item | null; text: string | null }): Promise<Pushed> =>
      inTurn(async () => {
        const pushed = await push(send, change);
        const shelf = shelves.find(({ url }) => url === shelfUrl);
        if (!shelf) return pushed;
        const others = shelf.items.filter(({ url }) => keyOf(url) !== keyOf(change.url));
        // Without its tag, the next reading asks what has changed.
        const next = await shelve({ ...shelf, tag: '', items: pushed.item ? [...others, pushed.item] : others });
        shelves = shelves.map((one) => (one === shelf ? next : one));
        save();
        onChange();
        return pushed;
      }),
  };
}
