import { normalisedWords } from '#language/words';

/** A text's words and pairs of words, weighted by their rarity, as a sparse unit vector. */
export type Wording = Map<string, number>;

function termsOf(text: string): Set<string> {
  const words = normalisedWords(text);
  // The first and last words pair with nothing, which marks how the text opens and closes.
  return new Set([...words, ...[...words, ''].map((word, i) => `${words[i - 1] ?? ''} ${word}`)]);
}

/** Returns the function that gives a text's wording, with rarity measured in `corpus`. */
export function wordingAmong(corpus: string[]): (text: string) => Wording {
  const counts = new Map<string, number>();
  for (const text of corpus) for (const term of termsOf(text)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const rarity = (term: string): number => 1 + Math.log((corpus.length + 1) / ((counts.get(term) ?? 0) + 1));
  return (text) => {
    const terms = [...termsOf(text)];
    const length = Math.hypot(...terms.map(rarity));
    return new Map(terms.map((term) => [term, rarity(term) / length]));
  };
}

export function overlap(a: Wording, b: Wording): number {
  let sum = 0;
  a.forEach((weight, term) => {
    sum += weight * (b.get(term) ?? 0);
  });
  return sum;
}
