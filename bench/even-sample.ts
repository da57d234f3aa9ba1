/** At most `limit` of the items, at even intervals, since a file of scenarios is in order of subject. */
export function evenSample<Item>(all: Item[], limit = all.length): Item[] {
  const count = Math.min(limit, all.length);
  return Array.from({ length: count }, (_, n) => all[Math.floor((n * all.length) / count)] as Item);
}

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** All the items, in an order of which every start is spread about evenly over them, so that a run can stop at any time. */
export function spreadOut<Item>(all: Item[]): Item[] {
  const placeOf = (index: number): number => (index * GOLDEN_RATIO) % 1;
  return [...all.keys()].sort((a, b) => placeOf(a) - placeOf(b)).map((index) => all[index] as Item);
}
