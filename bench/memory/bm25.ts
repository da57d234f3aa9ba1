const [K1, B] = [1.5, 0.75];

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Okapi BM25 over lower-cased words, with its usual constants. */
export function bm25Scores(texts: string[], query: string): number[] {
  const documents = texts.map(wordsOf);
  const meanLength = documents.reduce((sum, words) => sum + words.length, 0) / documents.length;
  const scores = documents.map(() => 0);
  for (const term of new Set(wordsOf(query))) {
    const counts = documents.map((words) => words.filter((word) => word === term).length);
    const having = counts.filter(Boolean).length;
    const rarity = Math.log(1 + (documents.length - having + 0.5) / (having + 0.5));
    for (const [i, count] of counts.entries()) {
      const damping = K1 * (1 - B + (B * (documents[i] as string[]).length) / meanLength);
      scores[i] = (scores[i] as number) + (rarity * count * (K1 + 1)) / (count + damping);
    }
  }
  return scores;
}
