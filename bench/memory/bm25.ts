import { alphanumericRuns } from '#language/words';
import { rarityOf, termScore } from '../bm25-term.ts';

const K1 = 1.5;

/** Okapi BM25 over lower-cased words, with its usual constants. */
export function bm25Scores(texts: string[], query: string): number[] {
  const documents = texts.map(alphanumericRuns);
  const meanLength = documents.reduce((sum, words) => sum + words.length, 0) / documents.length;
  const scores = documents.map(() => 0);
  for (const term of new Set(alphanumericRuns(query))) {
    const counts = documents.map((words) => words.filter((word) => word === term).length);
    const having = counts.filter(Boolean).length;
    const weight = rarityOf(having, documents.length);
    for (const [i, count] of counts.entries()) {
      const { length } = documents[i] as string[];
      scores[i] = (scores[i] as number) + termScore({ weight, count, length, meanLength, k1: K1 });
    }
  }
  return scores;
}
