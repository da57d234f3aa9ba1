import { FUNCTION_WORDS, plainWords } from '#language/request';
import { alphanumericRuns } from '#language/words';
import { itemKey } from './names.ts';
import type { List } from './protocol.ts';

const QUANTITY = /^(?:\d+|(?:half )?a dozen|a few) (?:\w+ of )?/;

const keyWords = (text: string): string[] => alphanumericRuns(itemKey(text));

export function findList(lists: List[], name: string): List | undefined {
  return lists.find((candidate) => itemKey(candidate.name) === itemKey(name));
}

/** The item itself, or else the only one that is an amount of it: "two pints of milk" for "milk", but not "oat milk". */
export function findItem({ items }: List, text: string): List['items'][number] | undefined {
  const key = itemKey(text);
  const exact = items.find((entry) => itemKey(entry.text) === key);
  if (exact) return exact;
  const amounts = items.filter((entry) => itemKey(plainWords(entry.text).replace(QUANTITY, '')) === key);
  return amounts.length === 1 ? amounts[0] : undefined;
}

/** The entries that hold the words, or else share a main word with them: "cut the grass" for "cutting the grass". */
export function resembling(texts: string[], sought: string): string[] {
  const holding = (words: string[]): string[] =>
    texts.filter((text) => words.some((word) => ` ${itemKey(text)} `.includes(` ${word} `)));
  const key = itemKey(sought);
  const exact = holding([key]);
  return exact.length > 0 ? exact : holding(key.split(' ').filter((word) => !FUNCTION_WORDS.includes(word)));
}

/** What the user called an item. A model that has read the list may pass "peanut butter" when they said only "butter". */
export function asRequested(item: string, request: string): string {
  const words = keyWords(plainWords(item).replace(QUANTITY, ''));
  const said = keyWords(plainWords(request));
  const isCompound = words.length > 1 && !words.some((word) => FUNCTION_WORDS.includes(word));
  const isOnlyItsLast = words.every((word, index) => said.includes(word) === (index === words.length - 1));
  return isCompound && isOnlyItsLast ? (item.split(' ').at(-1) ?? item) : item;
}
