const B = 0.75;

/** Okapi BM25: how much a word counts for when `holders` of all the `documents` have it. */
export const rarityOf = (holders: number, documents: number): number =>
  Math.log(1 + (documents - holders + 0.5) / (holders + 0.5));

/** Okapi BM25: what a word of that `weight` adds to a document of `length` words that has it `count` times. */
export function termScore(term: {
  weight: number;
  count: number;
  length: number;
  meanLength: number;
  k1?: number;
}): number {
  const { weight, count, length, meanLength, k1 = 1.2 } = term;
  return (weight * count * (k1 + 1)) / (count + k1 * (1 - B + (B * length) / meanLength));
}
