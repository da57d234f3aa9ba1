import { formatOf } from '../documents/formats.ts';

const MAX_WORDS = 50_000;
const LONGER_WORD = /\p{L}{4,40}/gu;

/** Each word of a file once, in small letters and after a space. Code and data have none. */
export function vocabularyOf(path: string, lines: string[]): string {
  if (['code', 'data'].includes(formatOf(path))) return '';
  const words = new Set(['']);
  for (const line of lines) {
    for (const word of line.toLowerCase().match(LONGER_WORD) ?? []) words.add(word);
    if (words.size > MAX_WORDS) break;
  }
  return [...words].join(' ');
}
