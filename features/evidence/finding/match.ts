import { findTerm, type IndexedFile } from './postings.ts';
import type { QueryTerm } from './query.ts';
import type { Term } from './terms.ts';

/** How well one file's text answers a query, by BM25 at two sizes. */
interface TextMatch {
  /** For the file as a whole. */
  words: number;
  pairs: number;
  definitions: number;
  /** For each span, all kinds of term together. */
  spans: Float32Array;
}

const SPAN = { k1: 1.2, b: 0.5 };
const FILE = { k1: 3, b: 0.75 };
/** What each kind of term adds to a span. */
const SPAN_SHARE = { word: 1, pair: 0.4, definition: 1 };

export const rarity = (holders: number, all: number): number => Math.log(1 + (all - holders + 0.5) / (holders + 0.5));

const saturate = (count: number, relativeLength: number, { k1, b }: typeof SPAN): number =>
  (count * (k1 + 1)) / (count + k1 * (1 - b + b * relativeLength));

export function matchText(
  files: IndexedFile[],
  terms: QueryTerm[],
): { matches: (TextMatch | undefined)[]; present: Set<Term> } {
  const holders = terms.map((term) => ({ ...term, files: 0, spans: 0 }));
  const wanted = Int32Array.from(terms, ({ term }) => term);
  let [allSpans, allWords] = [0, 0];
  /** For each file: a query term's number, then its place in the file's postings, and so on. */
  const places = files.map(({ postings }) => {
    allSpans += postings.lengths.length;
    allWords += postings.words;
    const found: number[] = [];
    for (let number = 0; number < holders.length; number++) {
      const place = findTerm(postings, wanted[number] as number);
      if (place < 0) continue;
      const holder = holders[number] as (typeof holders)[number];
      found.push(number, place);
      holder.files++;
      holder.spans += (postings.starts[place + 1] as number) - (postings.starts[place] as number);
    }
    return found;
  });
  const weighted = holders.map(({ kind, weight, files: inFiles, spans }) => ({
    kind,
    // A name that many files define points to none of them.
    inFile: weight * (kind === 'definition' ? inFiles ** -0.7 : rarity(inFiles, files.length)),
    inSpan: weight * SPAN_SHARE[kind] * rarity(spans, allSpans) * (kind === 'definition' ? inFiles ** -0.3 : 1),
  }));

  const scores = new Float32Array(allSpans);
  let used = 0;
  const matches = files.map(({ postings: { starts, entries, lengths, words } }, index) => {
    const found = places[index] as number[];
    if (found.length === 0) return undefined;
    const match: TextMatch = {
      words: 0,
      pairs: 0,
      definitions: 0,
      spans: scores.subarray(used, used + lengths.length),
    };
    used += lengths.length;
    for (let at = 0; at < found.length; at += 2) {
      const { kind, inFile, inSpan } = weighted[found[at] as number] as (typeof weighted)[number];
      const place = found[at + 1] as number;
      let count = 0;
      for (let i = starts[place] as number; i < (starts[place + 1] as number); i++) {
        const span = (entries[i] as number) >>> 8;
        const times = (entries[i] as number) & 255;
        const share =
          kind === 'definition' ? 1 : saturate(times, ((lengths[span] as number) * allSpans) / (allWords || 1), SPAN);
        match.spans[span] = (match.spans[span] as number) + inSpan * share;
        count += times;
      }
      if (kind === 'definition') match.definitions += inFile;
      else
        match[kind === 'word' ? 'words' : 'pairs'] +=
          inFile * saturate(count, (words * files.length) / (allWords || 1), FILE);
    }
    return match;
  });
  return { matches, present: new Set(holders.filter((holder) => holder.files > 0).map(({ term }) => term)) };
}

/** The query's terms that one span holds, weightiest first. */
export function termsInSpan({ postings }: IndexedFile, span: number, terms: QueryTerm[]): QueryTerm[] {
  return terms
    .filter(({ term }) => {
      const place = findTerm(postings, term);
      const entries = postings.entries.subarray(postings.starts[place], postings.starts[place + 1]);
      return place >= 0 && entries.some((entry) => entry >>> 8 === span);
    })
    .sort((a, b) => b.weight - a.weight);
}
