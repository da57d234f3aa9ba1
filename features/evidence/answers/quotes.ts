import type { Passage } from '../protocol.ts';
import { MAX_QUOTE_CHARACTERS, type Span, sentencesOf } from './sentences.ts';

const LETTER = '[\\p{L}\\p{M}\\p{N}_]';
/** These scripts put no space between words, so a quote may start or end at any letter. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const MID_WORD = new RegExp(`(?<=${LETTER})(?=${LETTER})|(?<=\\d)(?=[.,]\\d)|(?<=\\d[.,])(?=\\d)`, 'uy');
const MARKED = new RegExp(
  [
    '^(?:> ?.*(?:\\n(?=>)|$))+',
    '“[^“”]+”|„[^„“”]+[“”]|«[^«»]+»|「[^「」]+」',
    // A mark after a digit is an inch, and one after a letter an apostrophe.
    '(?<![\\p{L}\\p{N}])"[^"]+"',
    `(?<![^\\s(])['‘](?=[\\p{L}\\p{N}])(?:[^'‘’\\n]|['’](?=\\p{L}))+['’](?![\\p{L}\\p{N}])`,
  ].join('|'),
  'gmu',
);

function splitsWord(text: string, offset: number): boolean {
  MID_WORD.lastIndex = offset;
  return MID_WORD.test(text) && !UNSPACED.test(text.slice(offset - 1, offset + 1));
}

/**
 * Where the text has the quote, character for character and as whole words. Only the kind of white space may differ. Prose
 * fits a quotation into its own sentence, so with `inProse` the case, the kind of apostrophe and the last mark may too.
 */
export function findQuote(text: string, quote: string, { from = 0, inProse = false } = {}): Span | undefined {
  const longest = inProse ? 4 * MAX_QUOTE_CHARACTERS : MAX_QUOTE_CHARACTERS;
  if (quote.length > longest || !/[\p{L}\p{N}]/u.test(quote)) return undefined;
  const words = inProse ? quote.replace(/^[\s.…]+|[\s.,;:!?…]+$/g, '') : quote.trim();
  const literal = words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+');
  const pattern = inProse ? new RegExp(literal.replace(/['’]/g, "['’]"), 'gi') : new RegExp(literal, 'g');
  pattern.lastIndex = from;
  for (const { 0: found, index: start } of text.matchAll(pattern)) {
    const end = start + found.length;
    if (!splitsWord(text, start) && !splitsWord(text, end)) return { start, end };
  }
  return undefined;
}

/** "Pets are allowed" is exactly in "No pets are allowed", so a quote grows to its whole sentences. */
export function widened(passage: Pick<Passage, 'path' | 'text'>, found: Span): Span {
  const sentences = sentencesOf(passage).filter(({ start, end }) => start < found.end && end > found.start);
  return { start: (sentences[0] ?? found).start, end: (sentences.at(-1) ?? found).end };
}

/** What a model's prose presents as quotations: the span with its marks, and the words inside them. */
export const markedIn = (prose: string): (Span & { words: string })[] =>
  [...prose.matchAll(MARKED)].map(({ 0: marked, index: start }) => ({
    start,
    end: start + marked.length,
    words: marked.startsWith('>')
      ? marked
          .replace(/^> ?/gm, '')
          .trim()
          .replace(/^["“„«]|["”“»]$/g, '')
      : marked.slice(1, -1).trim(),
  }));

export const figuresIn = (text: string): string[] => text.replace(/(?<=\d),(?=\d{3})/g, '').match(/\d+(\.\d+)?/g) ?? [];
