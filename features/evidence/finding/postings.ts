import type { ParsedFile, Refusal } from '../documents/parse.ts';
import type { Span } from '../documents/spans.ts';
import { createOccurrences, type Grouped } from './occurrences.ts';
import { definitionOf, eachWord, pairOf, type Term, termsOf, type Word } from './terms.ts';
import { vocabularyOf } from './vocabulary.ts';

/** One file's inverted index. */
interface Postings extends Grouped {
  /** Words in each span. */
  lengths: Uint16Array;
  words: number;
}

export const spanText = (lines: string[], { startLine, endLine }: Pick<Span, 'startLine' | 'endLine'>): string =>
  lines.slice(startLine - 1, endLine).join('\n');

const occurrences = createOccurrences();

/** Indexes words, identifier parts, neighbouring pairs, titles and defined names. */
function buildPostings(lines: string[], spans: Span[]): Postings {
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

/** What the index keeps of a file: enough to rank it. Passages are read from the file itself. */
export interface IndexedFile extends Omit<ParsedFile, 'lines'> {
  path: string;
  digest: string;
  postings: Postings;
  /** The words of a file that is not code or data, by which the start of a word finds it. */
  vocabulary: string;
  vectors?: Vectors;
  /** Those of the version before, until this one has its own. */
  formerVectors?: Vectors;
}

interface Vectors {
  model: string;
  /** The span that each vector stands for. */
  spans: number[];
  /** A hash of each one's text, by which an edited file keeps the vectors that still hold. */
  keys: string[];
  /** The unit vectors end to end, times `VECTOR_SCALE`. */
  values: Int8Array;
}

const MAX_SPANS = 250_000;

export function indexFile(path: string, digest: string, { lines, ...parsed }: ParsedFile): IndexedFile | Refusal {
  if (parsed.spans.length > MAX_SPANS) return { cause: 'oversized' };
  // Cloning copies the names out of the file's text, which as slices they would keep in memory.
  return {
    ...structuredClone(parsed),
    path,
    digest,
    postings: buildPostings(lines, parsed.spans),
    vocabulary: vocabularyOf(path, lines),
  };
}
