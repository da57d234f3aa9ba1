import type { Query } from './query.ts';
import { splitWords, wordOf } from './terms.ts';

/** Where a text has the words by which a query finds it. */
export function marksIn(text: string, { terms }: Query): { start: number; end: number }[] {
  const wanted = new Set(terms.filter(({ kind }) => kind === 'word').map(({ term }) => term));
  let end = 0;
  return splitWords(text).flatMap((word) => {
    const start = text.indexOf(word, end);
    end = start + word.length;
    const { whole, parts } = wordOf(word);
    return [whole, ...parts].some((term) => wanted.has(term)) ? { start, end } : [];
  });
}
