import type { Embedder } from '#models/embedder';
import { rankSentences } from '../answers/rank-sentences.ts';
import { sentencesOf } from '../answers/sentences.ts';
import type { Found, Passage } from '../protocol.ts';
import { openingOf, type Shelf, search, searchWithMeaning } from '../shelf.ts';
import { partsOf, type Room } from './room.ts';
import { partOf, type Shown } from './shown.ts';

const HITS = 6;
/** The best hit leaves room for others, since it may be the wrong one. */
const FIRST_SHARE = 0.7;
/** A file this small is shown whole, so that one search is enough for a summary, a sum or a comparison. */
const WHOLE_FILE_BYTES = 2400;
const MIN_EXCERPT_BYTES = 180;
/** A weaker hit than this only costs a slow model time. */
const MIN_SHARE_OF_BEST = 0.25;
/** A model's query is usually better than the user's own words, which may only make sense in the conversation. */
const REQUEST_WEIGHT = 0.7;

export interface Searching {
  query: string;
  request: string;
  /** What the conversation's last answer rested on, which a follow-up is probably about. */
  last?: Shown;
  embedder?: Embedder;
}

function fused(lists: [Found, weight: number][]): Passage[] {
  const hits = new Map<string, { passage: Passage; score: number }>();
  for (const [{ passages }, weight] of lists) {
    for (const passage of passages) {
      const key = `${passage.root}/${passage.path}:${passage.startLine}`;
      const share = passage.score / (passages[0]?.score || 1);
      hits.set(key, { passage, score: (hits.get(key)?.score ?? 0) + weight * share });
    }
  }
  const ranked = [...hits.values()].sort((a, b) => b.score - a.score);
  return ranked
    .filter(({ score }) => score >= MIN_SHARE_OF_BEST * (ranked[0]?.score ?? 0))
    .map(({ passage }) => passage);
}

/** The sentences around the one that is nearest to the query, as many as fit. */
async function excerptOf(shelf: Shelf, hit: Shown, { query, embedder }: Searching, fits: (part: Shown) => boolean) {
  const [best] = await rankSentences({ question: query, admitted: [hit], embedder, shelf });
  const sentences = sentencesOf(hit);
  let first = Math.max(
    0,
    sentences.findIndex(({ start }) => start === best?.at),
  );
  let last = first;
  const between = (from: number, to: number): Shown | undefined => {
    const [start, end] = [sentences[from]?.start, sentences[to]?.end];
    const part = start === undefined || end === undefined ? undefined : partOf(hit, start, end);
    return part && fits(part) ? part : undefined;
  };
  for (let size = -1; size < last - first; ) {
    size = last - first;
    if (between(first, last + 1)) last++;
    if (between(first - 1, last)) first--;
  }
  return between(first, last);
}

/** Fills the room with what is nearest to a query, by words and by meaning. */
export async function searchInto(room: Room, shelf: Shelf, searching: Searching): Promise<Found> {
  const { query, request, last } = searching;
  const found = await searchWithMeaning(shelf, { text: query, limit: HITS, nearest: true });
  const asked = await search(shelf, { text: request.trim() || query, limit: HITS, nearest: true });
  const hits: Shown[] = fused([
    [found, 1],
    [asked, REQUEST_WEIGHT],
  ]).slice(0, HITS);

  const isLast = ({ root, path }: Shown): boolean => root === last?.root && path === last.path;
  if (last && !hits.slice(0, 2).some(isLast) && shelf.roots.some(({ folder }) => folder === last.root)) {
    const parts = await partsOf(shelf, last);
    const again = hits.find(isLast) ?? parts.find(({ anchor }) => anchor === last.anchor);
    if (again && room.sizeOf(again) <= WHOLE_FILE_BYTES) hits.splice(1, 0, again);
  }
  hits.push(...(await openingOf(shelf)).slice(0, HITS));

  for (const hit of hits) {
    const bytes = room.taken.length === 0 && hits.length > 1 ? room.left() * FIRST_SHARE : room.left();
    if (bytes < MIN_EXCERPT_BYTES || room.has(hit)) continue;
    const fits = (part: Shown): boolean => room.sizeOf(part) <= bytes;
    const parts = await partsOf(shelf, hit);
    const isSmall = parts.reduce((sum, part) => sum + room.sizeOf(part), 0) <= Math.min(bytes, WHOLE_FILE_BYTES);
    if (isSmall && !parts.some(room.has)) room.taken.push(...parts);
    else {
      const part = fits(hit) ? hit : await excerptOf(shelf, hit, searching, fits);
      if (part) room.taken.push(part);
    }
  }
  return found;
}
