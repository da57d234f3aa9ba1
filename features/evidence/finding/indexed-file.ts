import type { ParsedFile, Refusal } from '../documents/parse.ts';
import { buildPostings, type Postings } from './postings.ts';

/** What the index keeps of a file: enough to rank it. Passages are read from the file itself. */
export interface IndexedFile extends Omit<ParsedFile, 'lines'> {
  path: string;
  digest: string;
  postings: Postings;
  vectors?: Vectors;
  /** Those of the version before, until this one has its own. */
  formerVectors?: Vectors;
}

export interface Vectors {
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
  return { ...structuredClone(parsed), path, digest, postings: buildPostings(lines, parsed.spans) };
}
