import type { Term } from './terms.ts';

const RESTING_CAPACITY = 2 ** 17;

/** The occurrences of one file, by term. */
export interface Grouped {
  /** In rising order. */
  terms: Int32Array;
  /** The entries of `terms[i]` run from `starts[i]` to `starts[i + 1]`. */
  starts: Uint32Array;
  /** A span's number times 256, plus how often the term is in it. */
  entries: Uint32Array;
}

/** A radix sort of pairs by their first number. Being stable, it keeps each term's spans in order. */
function sortPairs(pairs: Int32Array, spare: Int32Array, length: number): void {
  const next = new Int32Array(257);
  for (let shift = 0; shift < 32; shift += 8) {
    const [from, to] = shift % 16 === 0 ? [pairs, spare] : [spare, pairs];
    const sign = shift === 24 ? 128 : 0;
    next.fill(0);
    for (let i = 0; i < length; i += 2) (next[((((from[i] as number) >> shift) & 255) ^ sign) + 1] as number) += 2;
    for (let digit = 1; digit < 256; digit++) (next[digit] as number) += next[digit - 1] as number;
    for (let i = 0; i < length; i += 2) {
      const digit = (((from[i] as number) >> shift) & 255) ^ sign;
      const place = next[digit] as number;
      next[digit] = place + 2;
      to[place] = from[i] as number;
      to[place + 1] = from[i + 1] as number;
    }
  }
}

/** Its buffers serve one file after another, so that indexing makes little garbage. */
export function createOccurrences() {
  let [pairs, spare] = [new Int32Array(RESTING_CAPACITY), new Int32Array(RESTING_CAPACITY)];
  let length = 0;

  function resize(capacity: number): void {
    const old = pairs.subarray(0, length);
    [pairs, spare] = [new Int32Array(capacity), new Int32Array(capacity)];
    pairs.set(old);
  }

  return {
    /** Spans must come in rising order. */
    add(term: Term, span: number) {
      if (length === pairs.length) resize(length * 2);
      pairs[length++] = term;
      pairs[length++] = span;
    },
    /** Groups what was added by term, and starts afresh. */
    take() {
      sortPairs(pairs, spare, length);
      // The terms overwrite the pairs that have been read. The entries and starts share the spare buffer.
      const half = length / 2;
      let [termCount, entryCount, last] = [0, 0, -1];
      for (let i = 0; i < length; i += 2) {
        const term = pairs[i] as number;
        const span = pairs[i + 1] as number;
        if (termCount === 0 || pairs[termCount - 1] !== term) {
          spare[half + termCount] = entryCount;
          pairs[termCount++] = term;
          last = -1;
        }
        if (span !== last) spare[entryCount++] = span * 256 + 1;
        else if ((spare[entryCount - 1] as number) % 256 < 255) (spare[entryCount - 1] as number)++;
        last = span;
      }
      const starts = new Uint32Array(termCount + 1).fill(entryCount, termCount);
      starts.set(spare.subarray(half, half + termCount));
      const grouped = {
        terms: pairs.slice(0, termCount),
        starts,
        entries: new Uint32Array(spare.subarray(0, entryCount)),
      };
      length = 0;
      if (pairs.length > RESTING_CAPACITY) resize(RESTING_CAPACITY);
      return grouped;
    },
  };
}
