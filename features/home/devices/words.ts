import { LRUCache } from 'lru-cache';
import { languagesFrom } from '#language/files';
import { defineGrammar, fold } from '#language/matcher/index';
import { FOLDER } from '../replies.ts';

/** The rules that need no home, with which its names are read. */
const plain = defineGrammar({ source: FOLDER });

export const stemOf = (word: string): string => (word.length > 3 ? word.replace(/s$/, '') : word);

/** A name's words as they are compared, so that "Joe's lights" has those of "joes light". */
export const wordsIn = (name: string): string[] =>
  fold(name)
    .split(' ')
    .filter((word) => word && word !== 's')
    .map(stemOf);

const read = new LRUCache<string, unknown[]>({
  max: 20_000,
  memoMethod(key) {
    const [rule = '', text = ''] = key.split('\n');
    return languagesFrom().flatMap((language) => plain.readAll(rule, text, language));
  },
});

/** What a rule makes of a whole text, in any language, since a home's names need not be in the user's. */
export const readAs = <Value = string>(rule: string, text: string): Value[] => read.memo(`${rule}\n${text}`) as Value[];

/** The other words for the same thing: a "refrigerator" is a "fridge". */
export const alikeTo = (word: string): string[] => readAs('alike', word).flatMap((words) => words.split(' '));

/** The values of a rule wherever it matches in a text, in any language. */
export const foundIn = <Value = string>(rule: string, text: string): Value[] =>
  plain.find<Value>(rule, text).map(({ value }) => value);
