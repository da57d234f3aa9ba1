import { stemmer } from 'stemmer';

/** A stem's 32-bit hash. With no dictionary to share, each file's index stands alone. */
export type Term = number;

export interface Word {
  /** `parse_url`, `ParseURL` and `parseurl` share it. */
  whole: Term;
  /** The parts of an identifier, or the character pairs of a script without spaces. Empty for a simple word. */
  parts: Term[];
  /** Says nothing about a subject. */
  common: boolean;
}

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー';
const ANY_WORD = new RegExp(`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}_])+`, 'gu');
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const PART = /\p{Lu}+s?(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|\p{Lo}+/gu;
const MAX_WORD_CHARACTERS = 80;
const MAX_CACHED_WORDS = 200_000;
const COMMON = new Set(
  (
    'a about after all also am an and any anything are as at be because been being but by can could did do does for from ' +
    'had has have he her here his how i if in into is it its just many me much my no not of on or our please s said say ' +
    'says self she should so some such t tell than that the their them then there these they this those to us was we ' +
    'were what when where which while who whom whose why will with would you your'
  ).split(' '),
);

/** FNV-1a. */
export function hashOf(text: string): Term {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** Two terms, one straight after the other. */
export const pairOf = (first: Term, second: Term): Term =>
  (Math.imul(first ^ (first >>> 15), 0x9e3779b1) + second) >>> 0;

const bare = (name: string): string => name.replaceAll('_', '').toLowerCase();

/** The exact name of a definition. */
export const definitionOf = (name: string): Term => hashOf(`=${bare(name)}`);

export const stemOf = (word: string): string => stemmer(bare(word));

export const splitWords = (text: string): string[] => text.match(/[^\0-\x7f]/.test(text) ? ANY_WORD : /\w+/g) ?? [];

export const partsOf = (word: string): string[] => word.match(PART) ?? [];

function analyse(written: string): Word {
  if (IS_UNSPACED.test(written)) {
    const letters = [...written];
    const pairs = letters.slice(1).map((letter, index) => hashOf(letters[index] + letter));
    return { whole: hashOf(written), parts: letters.length > 2 ? pairs : [], common: false };
  }
  if (written.length > MAX_WORD_CHARACTERS) return { whole: hashOf(written), parts: [], common: false };
  const word = written.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  const parts = partsOf(word);
  return {
    whole: hashOf(stemOf(word)),
    parts: parts.length > 1 ? parts.map((part) => hashOf(stemOf(part))) : [],
    common: COMMON.has(word.toLowerCase()),
  };
}

const cache = new Map<string, Word>();

export function wordOf(written: string): Word {
  let word = cache.get(written);
  if (word) return word;
  word = analyse(written);
  if (cache.size >= MAX_CACHED_WORDS) cache.clear();
  // The key is copied, because a slice would keep its whole file in memory.
  if (written.length <= MAX_WORD_CHARACTERS) cache.set(Buffer.from(written).toString(), word);
  return word;
}

/** The words and identifier parts of a short text. */
export const termsOf = (text: string): Term[] =>
  splitWords(text).flatMap((written) => {
    const { whole, parts, common } = wordOf(written);
    return common ? [] : [whole, ...parts];
  });
