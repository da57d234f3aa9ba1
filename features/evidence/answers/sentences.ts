import type { Passage } from '../protocol.ts';

/** Offsets into a passage's text. */
export interface Span {
  start: number;
  end: number;
}

export const MAX_QUOTE_CHARACTERS = 1000;

const PROSE = /(^|\/)[^./]+$|\.(md|mdx|markdown|txt|text|rst|adoc|org|tex|html?|pdf|docx|pptx)$/i;
/** A line break inside a sentence: before a small letter, or after a long line that is no heading, row or whole sentence. */
const WRAP =
  /(?=\r?\n)(?<=^[^#|\r\n].*)(?:\r?\n(?=[ \t]*\p{Ll})|(?<=.{40})(?<![.!?:|])\r?\n(?![ \t]*([-*+#>|\r\n]|\d+[.)]\s)))/gmu;
/** A full stop that ends no sentence: after a title, or the number of a clause. */
const TITLE = /\b(Mr|Mrs|Ms|Dr|Prof|St|No|vs|e\.g|i\.e)\.(?= [\p{Lu}\d])|\d\.(?= )(?<=^[ \t#]{0,12}[\d.]{2,10})/gmu;
const PIECE = new RegExp(`\\S(?:.{0,${MAX_QUOTE_CHARACTERS - 2}}\\S)?(?!\\S)|\\S{1,${MAX_QUOTE_CHARACTERS / 2}}`, 'gs');

let segmenter: Intl.Segmenter | undefined;

/** The sentences of prose, or the lines of anything else, in order. One that is too long to quote comes in pieces. */
export function sentencesOf({ path, text }: Pick<Passage, 'path' | 'text'>): Span[] {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'sentence' });
  // Both replacements keep every offset.
  const unwrapped = (): string =>
    text.replace(TITLE, (title) => `${title.slice(0, -1)}_`).replace(WRAP, (wrap) => ' '.repeat(wrap.length));
  const parts = PROSE.test(path)
    ? [...segmenter.segment(unwrapped())]
    : [...text.matchAll(/.+/g)].map(({ 0: segment, index }) => ({ segment, index }));
  return parts.flatMap(({ segment, index }) =>
    [...segment.matchAll(PIECE)].map(({ 0: piece, index: at }) => ({
      start: index + at,
      end: index + at + piece.length,
    })),
  );
}
