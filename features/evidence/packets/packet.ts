import { refuse } from '#protocol/index';
import type { Link } from '../finding/finder.ts';
import { countShared, stemsOf } from '../overlap.ts';
import type { Packet, PacketItem, PacketOptions, Passage } from '../protocol.ts';
import { holds, readNamed, type Shelf, search } from '../shelf.ts';
import { startSelection } from './selection.ts';

/** Of the items, the best hits take this share before anything that they link to. */
const RANKED_SHARE = 2 / 3;
const LINKS_PER_ITEM = 3;
/** Each one costs a read of its file. */
const OPENED_PER_ITEM = 12;

const namesIn = (text: string): string[] => text.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];

function linkedPassage(passages: Passage[], { fragment }: Link, request: string): Passage | undefined {
  const wanted = stemsOf(fragment ?? request);
  const worth = ({ title, text }: Passage): number =>
    2 * countShared(wanted, title) + (fragment ? 0 : countShared(wanted, text));
  return passages.map((passage) => ({ passage, worth: worth(passage) })).toSorted((a, b) => b.worth - a.worth)[0]
    ?.passage;
}

/** What an item leans on: the places that its lines link to, and the imported definitions that they name. */
async function neighboursOf(shelf: Shelf, item: PacketItem, request: string): Promise<Passage[]> {
  const { finder, roots, signal } = shelf;
  const { root } = item;
  const { links = [] } = (await finder.file({ root, path: item.path, signal })) ?? {};
  const isOwn = ({ line }: Link): boolean => line >= item.startLine && line <= item.endLine;
  const used = new Set(namesIn(item.text));
  const followed = [...links.filter(isOwn), ...links.filter((link) => link.kind === 'import' && !isOwn(link))];
  const byTarget = new Map(followed.map((link) => [`${link.path}#${link.fragment}`, link]));

  const found: Passage[] = [];
  for (const link of [...byTarget.values()].filter(({ path }) => path).slice(0, OPENED_PER_ITEM)) {
    const target = { root, path: link.path as string };
    if (!holds(roots, target)) continue;
    const { passages = [] } = (await finder.file({ ...target, signal })) ?? {};
    const definition = link.kind === 'import' && passages.find(({ title }) => used.has(namesIn(title).at(-1) ?? ''));
    const passage = definition || (isOwn(link) && linkedPassage(passages, link, request));
    if (passage && found.push(passage) === LINKS_PER_ITEM) break;
  }
  return found;
}

/**
 * Fills a packet in order: the required evidence, the best hits, what those link to or import, the other hits, and
 * last `opening`, the passages to make do with when room is left.
 */
export async function assemblePacket(
  shelf: Shelf,
  options: PacketOptions & { opening?: Passage[]; nearest?: boolean },
): Promise<Packet> {
  const { text: request, maxItems, maxBytes, maxTokens, depth } = options;
  const limits = { items: maxItems, bytes: maxBytes, tokens: maxTokens };
  const selection = startSelection({ request, limits });
  const { items, receipt, admit } = selection;
  if (receipt.used.bytes > maxBytes || receipt.used.tokens > maxTokens)
    refuse('The request alone is larger than the packet may be. Shorten it, or raise the limits.');

  for (const name of options.require) {
    if (admit(await readNamed(shelf, name), { why: 'required' })) continue;
    const limit = receipt.omitted.at(-1)?.limit ?? 'items';
    refuse(
      `The required ${name} does not fit the limit of ${limits[limit]} ${limit}. Raise it, or name fewer lines as PATH:FIRST-LAST.`,
    );
  }

  const {
    passages: hits,
    missing,
    meaning,
    unreadable,
  } = await search(shelf, { text: request, limit: maxItems, nearest: options.nearest });
  const leading = Math.ceil((maxItems - items.length) * RANKED_SHARE);
  for (const hit of hits.slice(0, leading)) admit(hit, { why: 'ranked' });

  let frontier: PacketItem[] = [...items];
  for (let level = 0; level < depth; level++) {
    const known = items.length;
    for (const item of frontier) {
      for (const passage of await neighboursOf(shelf, item, request)) admit(passage, { why: 'linked', via: item.id });
    }
    frontier = items.slice(known);
  }

  for (const hit of hits.slice(leading)) admit(hit, { why: 'ranked' });
  for (const passage of options.opening?.slice(0, maxItems) ?? []) admit(passage, { why: 'opening' });
  return { outcome: items.length > 0 ? 'found' : 'not_found', request, items, receipt, missing, meaning, unreadable };
}
