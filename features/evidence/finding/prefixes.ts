import type { Corpus } from './corpus.ts';
import type { Query } from './query.ts';
import { type Term, wordOf } from './terms.ts';

/** A few words are typed into a search box, and may be unfinished. A sentence means its words as they are. */
const MAX_WORDS = 3;
const MAX_COMPLETIONS = 24;
const COMPLETION_WEIGHT = 0.5;
const MAY_BE_A_START = /^\p{L}{3,}$/u;

function completionsOf(start: string, corpora: Corpus[]): Map<Term, string> {
  const pattern = new RegExp(`(?<= )${start.toLowerCase()}\\S+`, 'g');
  const found = new Map<Term, string>();
  for (const { files } of corpora) {
    for (const { vocabulary } of files) {
      for (const word of vocabulary.match(pattern) ?? []) {
        if (found.set(wordOf(word).whole, word).size === MAX_COMPLETIONS) return found;
      }
    }
  }
  return found;
}

/** Adds the words of the files that begin with a word of the query, so that "plumb" finds "plumber". */
export function withCompletions(query: Query, corpora: Corpus[]): Query {
  if (query.text.split(/\s+/).length > MAX_WORDS) return query;
  const terms = new Map(query.terms.map((term) => [term.term, term]));
  const words = query.words.map((word) => {
    if (word.shape === 'identifier' || !MAY_BE_A_START.test(word.text)) return word;
    const completions = completionsOf(word.text, corpora);
    for (const [term, text] of completions) {
      if (!terms.has(term)) terms.set(term, { term, kind: 'word', text, weight: COMPLETION_WEIGHT });
    }
    return { ...word, terms: [...word.terms, ...completions.keys()] };
  });
  return { ...query, words, terms: [...terms.values()] };
}
