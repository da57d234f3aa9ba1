/** A text as the matcher sees it. A position is an index into `folded`. */
export interface Input {
  typed: string;
  /** Its words and symbols, in lower case and without accents, each followed by one space. */
  folded: string;
  /** Where each word starts. */
  starts: number[];
  /** For each position, its index in `typed`. The space after a word stands for that word's end. */
  offsets: number[];
  /** For the start of each word, and for the end of the text, the spaces and punctuation that were typed before it. */
  before: Map<number, string>;
}

/** From a position up to another. */
export type Span = [start: number, end: number];

const NUMERAL = String.raw`(?:(?<![\p{L}\p{N}.])\.)?\d+(?:[.,:]\d+)*`;
/** A dash is a minus before a number, unless it joins a word to one. */
const MINUS = String.raw`(?<!\p{L})[-–−](?=\s*(?:[\d(]|\.\d))`;
const SYMBOL = String.raw`[^\s\p{Cf}.,;:?!¿¡…'’‘\x60´"“”„«»\-‐‑–—]`;
const TOKEN = new RegExp(String.raw`${NUMERAL}|[\p{L}\p{M}]+|${MINUS}|${SYMBOL}`, 'gu');
const LIGATURES: Record<string, string> = { ß: 'ss', œ: 'oe', æ: 'ae' };
const RESPELLED: Record<string, string> = { ...LIGATURES, '–': '-', '−': '-' };

/** A text in lower case with its ligatures written out. It keeps its accents, which tell "pâte" from "pâté". */
export const foldLigatures = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\P{ASCII}/gu, (letter) => LIGATURES[letter] ?? letter);

function foldLetter(letter: string): string {
  const lower = letter.toLowerCase();
  if (lower < '\x80') return lower;
  return RESPELLED[lower] ?? lower.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

export function readInput(typed: string): Input {
  const input: Input = { typed, folded: '', starts: [], offsets: [], before: new Map() };
  let offset = 0;
  for (const { 0: word, index } of typed.matchAll(TOKEN)) {
    const start = input.folded.length;
    const before = typed.slice(offset, index);
    offset = index;
    for (const letter of word) {
      input.folded += foldLetter(letter);
      while (input.offsets.length < input.folded.length) input.offsets.push(offset);
      offset += letter.length;
    }
    if (input.folded.length === start) continue;
    input.starts.push(start);
    input.before.set(start, before);
    input.folded += ' ';
    input.offsets.push(offset);
  }
  input.before.set(input.folded.length, typed.slice(offset));
  input.offsets.push(typed.length);
  return input;
}

/** A text's words as the matcher compares them. */
export const fold = (text: string): string => readInput(text).folded.trimEnd();

/** The start of the word that comes next, or -1 from inside a word. */
export function nextWord({ folded }: Input, position: number): number {
  if (position === 0 || folded[position - 1] === ' ') return position;
  return folded[position] === ' ' ? position + 1 : -1;
}

const QUOTES = /["“”„«»]/g;

/** A span exactly as it was typed. A quotation that it opens or closes is kept whole. */
export function typedText({ typed, offsets }: Input, [start, end]: Span): string {
  const [from = 0, to = 0] = [offsets[start], offsets[end]];
  const text = typed.slice(from, to);
  if ((text.match(QUOTES)?.length ?? 0) % 2 === 0) return text;
  const closing = /^[.?!]?\s?["“”»]/.exec(typed.slice(to))?.[0];
  return closing ? text + closing : (/["“„«]\s?$/.exec(typed.slice(0, from))?.[0] ?? '') + text;
}
