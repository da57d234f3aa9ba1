import type { Span } from '../documents/spans.ts';
import { createOccurrences, type Grouped } from './occurrences.ts';
import { definitionOf, eachWord, pairOf, type Term, termsOf, type Word } from './terms.ts';

/** One file's inverted index. */
export interface Postings extends Grouped {
  /** Words in each span. */
  lengths: Uint16Array;
  words: number;
}

export const spanText = (lines: string[], { startLine, endLine }: Pick<Span, 'startLine' | 'endLine'>): string =>
  lines.slice(startLine - 1, endLine).join('\n');

const occurrences = createOccurrences();

/** Indexes words, identifier parts, neighbouring pairs, titles and defined names. */
export function buildPostings(lines: string[], spans: Span[]): Postings {
  const lengths = new Uint16Array(spans.length);
  let [number, words] = [0, 0];
  let previous: Term | undefined;

  function addWord({ whole, parts, common }: Word): void {
    words++;
    occurrences.add(whole, number);
    for (const part of parts) occurrences.add(part, number);
    if (common) return;
    if (previous !== undefined) occurrences.add(pairOf(previous, whole), number);
    previous = whole;
  }

  for (const { startLine, endLine, title, defines } of spans) {
    const before = words;
    previous = undefined;
    for (let line = startLine; line <= endLine; line++) eachWord(lines[line - 1] as string, addWord);
    for (const term of termsOf(title)) occurrences.add(term, number);
    if (defines) for (const term of [definitionOf(defines), ...termsOf(defines)]) occurrences.add(term, number);
    lengths[number++] = words - before;
  }
  const { terms, starts, entries } = occurrences.take();
  return { terms, starts, entries, lengths, words };
}

/** The term's place in `terms`, or -1. Hashes are spread evenly, so its value says about where to look. */
export function findTerm({ terms }: Postings, term: Term): number {
  let low = 0;
  let high = terms.length - 1;
  let place = Math.floor((term / 2 ** 32 + 0.5) * terms.length);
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
