import { formatList } from '#language/formats';
import { say } from './grammar.ts';
import { wordsFor } from './names.ts';
import type { Item } from './protocol.ts';

const MAX_SPOKEN_ITEMS = 30;

export const textsOf = (entries: Item[]): string[] => entries.map(({ text }) => text);

export function spoken(texts: string[], language: string): string {
  const count = texts.length - MAX_SPOKEN_ITEMS;
  return formatList(
    language,
    count > 0 ? [...texts.slice(0, MAX_SPOKEN_ITEMS), say(language, 'more', { count })] : texts,
  );
}

/** A reply about a list and some of its items. */
export const about = (reply: string, name: string, texts: string[], language: string): string =>
  say(language, reply, { ...wordsFor(name, language), items: spoken(texts, language), count: texts.length });
