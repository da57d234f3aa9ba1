import { homophonesOf } from '#language/homophones';
import { alphanumericRuns } from '#language/words';
import { after, is } from './grammar.ts';
import { itemKey, listName } from './names.ts';
import type { List } from './protocol.ts';

/** Words that differ by a longer ending are different words. */
const MAX_ENDING = 2;
const MIN_STEM = 4;

const keyWords = (text: string): string[] => alphanumericRuns(itemKey(text));

/** The list of that very name, or else the one that it means: "the grocery list" and "Einkaufsliste" are "shopping". */
export function findList(lists: List[], given: string, language: string): List | undefined {
  const named = (name = '', stored = (list: List): string => list.name): List | undefined =>
    lists.find((list) => itemKey(stored(list)) === itemKey(name));
  const name = listName(given, language);
  return (
    named(given) ?? (name ? (named(name) ?? named(name, (list) => listName(list.name, language) ?? '')) : undefined)
  );
}

/** The item itself, or else the only one that is an amount of it: "two pints of milk" for "milk", but not "oat milk". */
export function findItem({ items }: List, text: string, language: string): List['items'][number] | undefined {
  const keys = [text, after('article', text, language)].map(itemKey);
  const exact = keys.flatMap((key) => items.find((entry) => itemKey(entry.text) === key) ?? [])[0];
  if (exact) return exact;
  const amounts = items.filter((entry) =>
    keys.some((key) => itemKey(entry.text).endsWith(key) && itemKey(after('amount_of', entry.text, language)) === key),
  );
  return amounts.length === 1 ? amounts[0] : undefined;
}

function isAlike(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return a === b || (short.length >= MIN_STEM && long.startsWith(short) && long.length - short.length <= MAX_ENDING);
}

/**
 * The entries that hold the words, or else share a main word with them ("cut the grass" for "cutting the grass"), or else
 * sound the same.
 */
export function resembling(texts: string[], sought: string, language: string): string[] {
  const exact = texts.filter((text) => ` ${itemKey(text)} `.includes(` ${itemKey(sought)} `));
  if (exact.length > 0) return exact;
  const main = alphanumericRuns(sought).flatMap((word) => (is('function_word', word, language) ? [] : itemKey(word)));
  const sharing = texts.filter((text) => keyWords(text).some((word) => main.some((one) => isAlike(word, one))));
  const { names, isSame } = homophonesOf(sought, texts, language);
  return sharing.length === 0 && isSame ? names : sharing;
}

/** What the user called an item. A model that has read the list may pass "peanut butter" when they said only "butter". */
export function asRequested(item: string, request: string, language: string): string {
  const words = keyWords(after('amount_of', item, language));
  const said = keyWords(request);
  const isOnlyItsLast = words.every((word, index) => said.includes(word) === (index === words.length - 1));
  const isCompound = isOnlyItsLast && words.length > 1 && !words.some((word) => is('function_word', word, language));
  return isCompound ? (item.split(' ').at(-1) ?? item) : item;
}
