import { DEFAULT_LANGUAGE } from '#language/files';
import { foldLigatures } from '#language/matcher/index';
import { capitalised, oneLine } from '#language/sentence';
import { grammar, say } from './grammar.ts';

export const SHOPPING = 'shopping';
export const TO_DO = 'to-do';

/** What the templates capture about a list. */
export interface Naming {
  standard?: string;
  name?: string;
  /** The name was the first part of a word, as in "Haushaltsliste". */
  compound?: true;
  /** The words name a list only if the user has it. */
  kept?: true;
  /** It was "my list", "the list" or "a list". */
  mine?: true;
  the?: true;
  any?: true;
}

/** The s that links the parts of a compound belongs to neither. */
export const nameOf = ({ standard, name, compound }: Naming): string | undefined =>
  standard ?? (compound ? name?.replace(/(?<=[bdfgnt])s$/i, '') : name)?.toLowerCase();

/**
 * The stored name of a list: "My Grocery List" is "shopping", and "the list" has none. It is read in one language and
 * in English, since "courses" is shopping only in French.
 */
export function listName(text: string | null | undefined, language: string): string | undefined {
  const words = oneLine((text ?? '').replaceAll('_', ' ')).toLowerCase();
  const namings = [language, DEFAULT_LANGUAGE].flatMap((one) => grammar.readAll<Naming>('list_title', words, one));
  if (namings.length === 0) return words || undefined;
  const names = namings.map(nameOf);
  const shortest = names.toSorted((a = '', b = '') => a.length - b.length);
  return namings.find(({ standard }) => standard)?.standard ?? (names.includes(undefined) ? undefined : shortest[0]);
}

/** What a reply needs to name a list: `list` follows "your", and `label` stands alone. */
export function wordsFor(name: string, language: string): { name: string; list: string; label: string } {
  const values = { name, title: capitalised(name), kind: name === TO_DO ? 'todo' : name === SHOPPING ? name : 'other' };
  return { name, list: say(language, 'list', values), label: say(language, 'label', values) };
}

/** Equal for spellings of one thing: "The Tomatoes" and "tomato". Not a word itself. */
export function itemKey(text: string): string {
  return foldLigatures(text)
    .replace(/^(?:an?|the|some|more) /, '')
    .replace(/ & /g, ' and ')
    .replaceAll('-', ' ')
    .replace(/[.!]$/, '')
    .replace(/(?<=[a-z]{2})(?:ies|ie|y)\b/g, 'i')
    .replace(/(?<=o|ch|sh|x|ss)es?\b|(?<=[a-z][a-rt-z])s\b/g, '');
}
