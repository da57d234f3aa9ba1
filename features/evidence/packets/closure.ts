import type { Link } from '../finding/finder.ts';
import { countShared, stemsOf } from '../overlap.ts';
import type { PacketItem, Passage } from '../protocol.ts';
import { holds, type Shelf } from '../shelf.ts';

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
export async function neighboursOf(shelf: Shelf, item: PacketItem, request: string): Promise<Passage[]> {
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
