import type { Embedder } from '#models/embedder';
import { rankSentences } from '../answers/rank-sentences.ts';
import { sentencesOf } from '../answers/sentences.ts';
import type { Found } from '../protocol.ts';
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
/**
 * A hit that is not nearly as good as the best gets only a share of the room, which holds its nearest sentences. Only the
 * first such hit may use the room's last bytes, so a small model, whose room is no more than those, reads just one.
 */
const RUNNER_UP = { below: 0.7, share: 0.2, lastBytes: 1500 };
/** What the file of the last answer adds to its score, in a request that points back. The best hit has at most 1.7. */
const FOLLOW_UP_BONUS = 1.2;
/** A model's query is usually better than the user's own words, which may only make sense in the conversation. */
const REQUEST_WEIGHT = 0.7;

export interface Searching {
  query: string;
  request: string;
  /** What the conversation's last answer rested on, which a follow-up is probably about. */
  last?: Shown;
  /** The request means little without that answer. */
  pointsBack: boolean;
  embedder?: Embedder;
}

type Hit = { passage: Shown; score: number };

function fused(lists: [Found, weight: number][]): Hit[] {
  const hits = new Map<string, Hit>();
  for (const [{ passages }, weight] of lists) {
    for (const passage of passages) {
      const key = `${passage.root}/${passage.path}:${passage.startLine}`;
      const share = passage.score / (passages[0]?.score || 1);
      hits.set(key, { passage, score: (hits.get(key)?.score ?? 0) + weight * share });
    }
  }
  return [...hits.values()];
}

/** The hits, with the last answer's source among them, since "who holds it?" has no word of that file. */
async function withLast(shelf: Shelf, hits: Hit[], { last, pointsBack }: Searching): Promise<Hit[]> {
  if (!last || !shelf.roots.some(({ folder }) => folder === last.root)) return hits;
  const isLast = ({ passage: { root, path } }: Hit): boolean => root === last.root && path === last.path;
  const bonus = pointsBack ? FOLLOW_UP_BONUS : FOLLOW_UP_BONUS / 2;
  if (hits.some(isLast)) return hits.map((hit) => (isLast(hit) ? { ...hit, score: hit.score + bonus } : hit));
  const passage = (await partsOf(shelf, last)).find(({ anchor }) => anchor === last.anchor);
  return passage && passage.text.length <= WHOLE_FILE_BYTES ? [...hits, { passage, score: bonus }] : hits;
}

/** The sentences around the one that is nearest to the query and the request, as many as fit. */
async function excerptOf(
  shelf: Shelf,
  hit: Shown,
  { query, request, embedder }: Searching,
  fits: (part: Shown) => boolean,
) {
  const [best] = await rankSentences({ question: `${query} ${request}`, admitted: [hit], embedder, shelf });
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
  const { query, request } = searching;
  const found = await searchWithMeaning(shelf, { text: query, limit: HITS, nearest: true });
  const asked = await search(shelf, { text: request.trim() || query, limit: HITS, nearest: true });
  const all = await withLast(
    shelf,
    fused([
      [found, 1],
      [asked, REQUEST_WEIGHT],
    ]),
    searching,
  );
  const best = Math.max(0, ...all.map(({ score }) => score));
  const hits = all
    .filter(({ score }) => score >= MIN_SHARE_OF_BEST * best)
    .sort((a, b) => b.score - a.score)
    .slice(0, HITS);
  hits.push(...(await openingOf(shelf)).slice(0, HITS).map((passage) => ({ passage, score: best })));

  const whole = room.left();
  let hasRunnerUp = false;
  const isRunnerUp = ({ score }: Hit): boolean => score < RUNNER_UP.below * best;
  for (const one of hits) {
    const { passage: hit } = one;
    if (isRunnerUp(one) && hasRunnerUp && room.left() < RUNNER_UP.lastBytes) continue;
    const isFirst = room.taken.length === 0 && hits.length > 1;
    const share = isFirst ? FIRST_SHARE : isRunnerUp(one) ? RUNNER_UP.share : 1;
    const bytes = Math.min(room.left(), Math.max(MIN_EXCERPT_BYTES, whole * share));
    if (bytes < MIN_EXCERPT_BYTES || room.has(hit)) continue;
    hasRunnerUp ||= isRunnerUp(one);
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
