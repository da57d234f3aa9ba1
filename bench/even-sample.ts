/** At most `limit` of the items, at even intervals, since a file of scenarios is in order of subject. */
export function evenSample<Item>(all: Item[], limit = all.length): Item[] {
  const count = Math.min(limit, all.length);
  return Array.from({ length: count }, (_, n) => all[Math.floor((n * all.length) / count)] as Item);
}
