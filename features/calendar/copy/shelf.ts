import { setImmediate as breathe } from 'node:timers/promises';
import { fold } from '#language/matcher/index';
import type { Span } from '#language/schedule/types';
import { blocksIn } from '../ics/blocks.ts';
import { boundsOf, occurrencesOf } from '../ics/occurrences.ts';
import { type Entry, entriesIn } from '../ics/read.ts';
import { UTC } from '../ics/zones.ts';
import type { Item, Pulled } from '../server/pull.ts';
import type { Contact } from '../services.ts';
import { contactsIn } from './cards.ts';

/** Reading stops after this long, to let audio and other requests through. */
const SLICE_MS = 10;
const READ_AHEAD_MS = 8 * 86_400_000;

/** An entry, with its bounds and the resource that holds it. */
export interface Held extends Span {
  entry: Entry;
  item: Item;
  /** Its titles, places and people, folded, for a first look at which entries a name may mean. */
  words: string;
}

/** A collection, read. */
export interface Shelf extends Pulled {
  held: Held[];
  contacts: Contact[];
  unreadable: number;
}

type Read = Pick<Shelf, 'held' | 'contacts' | 'unreadable'>;
const read = new WeakMap<Item, Read>();

function wordsOf({ main, overrides }: Entry): string {
  const versions = main ? [main, ...overrides] : overrides;
  const texts = versions.flatMap(({ title, location, people }) => [title, location, ...people.map(({ name }) => name)]);
  return fold([...new Set(texts)].join(' '));
}

/** Working the next days out now makes the first question quick, and shows a rule that is too costly. */
function isWorkable(entry: Entry): boolean {
  try {
    if (entry.series) occurrencesOf(entry, { from: Date.now(), until: Date.now() + READ_AHEAD_MS }, UTC);
    return true;
  } catch {
    return false;
  }
}

/** Reads only the items that it has not read before. */
export async function shelve(pulled: Pulled): Promise<Shelf> {
  let since = performance.now();
  async function pause(): Promise<void> {
    if (performance.now() - since < SLICE_MS) return;
    await breathe();
    since = performance.now();
  }
  const all: Read[] = [];
  for (const item of pulled.items) {
    const one = read.get(item) ?? { held: [], contacts: [], unreadable: 0 };
    all.push(one);
    if (read.has(item)) continue;
    for (const block of blocksIn(item.text)) {
      if (block.name === 'VCARD') one.contacts.push(...contactsIn(block));
      for (const entry of entriesIn(block)) {
        if (entry && isWorkable(entry)) one.held.push({ entry, item, words: wordsOf(entry), ...boundsOf(entry) });
        else one.unreadable++;
        await pause();
      }
    }
    read.set(item, one);
    await pause();
  }
  return {
    ...pulled,
    held: all.flatMap(({ held }) => held),
    contacts: all.flatMap(({ contacts }) => contacts),
    unreadable: all.reduce((sum, { unreadable }) => sum + unreadable, 0),
  };
}
