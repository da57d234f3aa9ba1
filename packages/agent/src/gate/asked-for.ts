import { normalisedWords } from '#language/words';
import { beginsWith, grammar, mentions } from '../approvals/wording.ts';
import type { Words } from '../tools/tool.ts';
import { wordsIn } from './phrases.ts';

// Whether the user's own words ask for a call. Each test errs towards no, which costs only a question.

/** Whether these texts have every word of a value, which has at least one. */
export function isWordedBy(value: unknown, texts: string[]): boolean {
  const [words, said] = [wordsIn(value), new Set(wordsIn(texts))];
  return words.length > 0 && words.every((word) => said.has(word));
}

/** The request has every word of this, and nothing that may turn it round. */
export const asksFor = (named: unknown, { request }: Words): boolean =>
  isWordedBy(named, [request]) && !mentions('negating', request);

/** It also speaks of deleting. */
export const asksToDelete = (named: unknown, words: Words): boolean =>
  asksFor(named, words) && mentions('deleting', words.request);

/** It speaks of deleting this very thing: "clear my shopping list", and not "clear milk from my shopping list". */
export function asksToDeleteWhole(named: unknown, words: Words): boolean {
  const name = wordsIn(named);
  function isNamedAfter({ end }: { end: number }): boolean {
    const following = normalisedWords(words.request.slice(end));
    const rest = following.slice(name.length).join(' ');
    return name.every((word, at) => following[at] === word) && (!rest || beginsWith('after_whole', rest));
  }
  return asksFor(named, words) && grammar.find('deleting_whole', words.request).some(isNamedAfter);
}
