import { refuse } from '#protocol/index';
import type { Packet, PacketItem, PacketOptions, Passage } from '../protocol.ts';
import { type Shelf, search } from '../shelf.ts';
import { neighboursOf } from './closure.ts';
import { readNamed } from './required.ts';
import { startSelection } from './selection.ts';

/** Of the items, the best hits take this share before anything that they link to. */
const RANKED_SHARE = 2 / 3;

/**
 * Fills a packet in order: the required evidence, the best hits, what those link to or import, the other hits, and
 * last `opening`, the passages to make do with when room is left.
 */
export async function assemblePacket(shelf: Shelf, options: PacketOptions & { opening?: Passage[] }): Promise<Packet> {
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

  const { passages: hits, missing, meaning, unreadable } = await search(shelf, { text: request, limit: maxItems });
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
