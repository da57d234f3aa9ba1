import type { Span } from '../documents/spans.ts';
import { definitionOf, pairOf, splitWords, type Term, termsOf, wordOf } from './terms.ts';

/** One file's inverted index. */
export interface Postings {
  /** In rising order. */
  terms: Uint32Array;
  /** The entries of `terms[i]` run from `starts[i]` to `starts[i + 1]`. */
  starts: Uint32Array;
  /** A span's number times 256, plus how often the term is in it. */
  entries: Uint32Array;
  /** Words in each span. */
  lengths: Uint16Array;
  words: number;
}

/** A term and a span's number must fit in a double together. */
export const MAX_SPANS = 2 ** 20;

export const spanText = (lines: string[], { startLine, endLine }: Pick<Span, 'startLine' | 'endLine'>): string =>
  lines.slice(startLine - 1, endLine).join('\n');

/** Indexes words, identifier parts, neighbouring pairs, titles and defined names. */
export function buildPostings(lines: string[], spans: Span[]): Postings {
  const keys: number[] = [];
  const lengths = new Uint16Array(spans.length);
  let words = 0;
  for (const [number, span] of spans.entries()) {
    const add = (term: Term): void => void keys.push(term * MAX_SPANS + number);
    const written = splitWords(spanText(lines, span));
    let previous: Term | undefined;
    for (const text of written) {
      const { whole, parts, common } = wordOf(text);
      add(whole);
      for (const part of parts) add(part);
      if (common) continue;
      if (previous !== undefined) add(pairOf(previous, whole));
      previous = whole;
    }
    for (const term of termsOf(span.title)) add(term);
    if (span.defines) {
      add(definitionOf(span.defines));
      for (const term of termsOf(span.defines)) add(term);
    }
    lengths[number] = written.length;
    words += written.length;
  }

  const sorted = Float64Array.from(keys).sort();
  const [terms, starts, entries]: [number[], number[], number[]] = [[], [], []];
  for (let from = 0, to = 0; from < sorted.length; from = to) {
    const key = sorted[from] as number;
    while (to < sorted.length && sorted[to] === key) to++;
    const term = Math.floor(key / MAX_SPANS);
    if (terms.at(-1) !== term) {
      terms.push(term);
      starts.push(entries.length);
    }
    entries.push((key - term * MAX_SPANS) * 256 + Math.min(to - from, 255));
  }
  starts.push(entries.length);
  return {
    terms: new Uint32Array(terms),
    starts: new Uint32Array(starts),
    entries: new Uint32Array(entries),
    lengths,
    words,
  };
}

/** The term's place in `terms`, or -1. Hashes are spread evenly, so its value says about where to look. */
export function findTerm({ terms }: Postings, term: Term): number {
  let [low, high] = [0, terms.length - 1];
  let place = Math.floor((term / 2 ** 32) * terms.length);
  for (let step = 4; low <= high; step *= 2) {
    const found = terms[place] as number;
    if (found === term) return place;
    if (found < term) {
      low = place + 1;
      place = Math.min(place + step, (low + high) >>> 1);
    } else {
      high = place - 1;
      place = Math.max(place - step, (low + high) >> 1);
    }
  }
  return -1;
}
