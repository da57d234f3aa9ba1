import { stemmer } from 'stemmer';

/** A stem's hash, as a signed 32-bit integer. With no dictionary to share, each file's index stands alone. */
export type Term = number;

export interface Word {
  written: string;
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
const CACHE_BITS = 18;
const IN_WORD = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));
const COMMON = new Set(
  (
    'a about after all also am an and any anything are as at be because been being but by can could did do does for from ' +
    'had has have he her here his how i if in into is it its just many me much my no not of on or our please s said say ' +
    'says self she should so some such t tell than that the their them then there these they this those to us was we ' +
    'were what when where which while who whom whose why will with would you your'
  ).split(' '),
);

/** FNV-1a. */
export function hashOf(text: string, from = 0, to = text.length): Term {
  let hash = 0x811c9dc5;
  for (let i = from; i < to; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash | 0;
}

/** Two terms, one straight after the other. */
export const pairOf = (first: Term, second: Term): Term => (Math.imul(first ^ (first >>> 15), 0x9e3779b1) + second) | 0;

const bare = (name: string): string => name.replaceAll('_', '').toLowerCase();

/** The exact name of a definition. */
export const definitionOf = (name: string): Term => hashOf(`=${bare(name)}`);

export const stemOf = (word: string): string => stemmer(bare(word));

export const splitWords = (text: string): string[] => text.match(ANY_WORD) ?? [];

export const partsOf = (word: string): string[] => word.match(PART) ?? [];

function analyse(written: string): Word {
  if (IS_UNSPACED.test(written)) {
    const letters = [...written];
    const pairs = letters.slice(1).map((letter, index) => hashOf(letters[index] + letter));
    return { written, whole: hashOf(written), parts: letters.length > 2 ? pairs : [], common: false };
  }
  if (written.length > MAX_WORD_CHARACTERS) return { written, whole: hashOf(written), parts: [], common: false };
  const word = written.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  const parts = partsOf(word);
  return {
    written,
    whole: hashOf(stemOf(word)),
    parts: parts.length > 1 ? parts.map((part) => hashOf(stemOf(part))) : [],
    common: COMMON.has(word.toLowerCase()),
  };
}

const cache = new Array<Word | undefined>(2 ** CACHE_BITS);

/** Indexing spends most of its time here, so a word that was seen lately is found without making a string of it. */
export function wordOf(text: string, from = 0, to = text.length): Word {
  if (to - from > MAX_WORD_CHARACTERS) return analyse(text.slice(from, to));
  const slot = Math.imul(hashOf(text, from, to), 0x9e3779b1) >>> (32 - CACHE_BITS);
  const known = cache[slot];
  if (known?.written.length === to - from && text.startsWith(known.written, from)) return known;
  // The word is copied, because a slice would keep its whole file in memory.
  const word = analyse(` ${text.slice(from, to)}`.slice(1));
  cache[slot] = word;
  return word;
}

/** Visits the words that `splitWords` gives. */
export function eachWord(text: string, visit: (word: Word) => void): void {
  for (let from = 0, to = 0; to < text.length; from = ++to) {
    let codes = 0;
    for (; to < text.length; to++) {
      const code = text.charCodeAt(to);
      if (code < 128 && !IN_WORD[code]) break;
      codes |= code;
    }
    if (codes >= 128) for (const written of splitWords(text.slice(from, to))) visit(wordOf(written));
    else if (to > from) visit(wordOf(text, from, to));
  }
}

/** The words and identifier parts of a short text. */
export function termsOf(text: string): Term[] {
  const terms: Term[] = [];
  eachWord(text, ({ whole, parts, common }) => common || terms.push(whole, ...parts));
  return terms;
}
