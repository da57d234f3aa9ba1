import type { DraftClaim } from '#features/evidence/answers/check-claims';
import type { PacketItem } from '#features/evidence/protocol';
import type { Chance } from '../faults/chance.ts';

/** A sentence of an admitted passage: what a true claim quotes. */
export interface Quotable {
  item: PacketItem;
  quote: string;
}

export const claiming = (id: string, quote: string): DraftClaim => ({ statement: '', citations: [{ id, quote }] });

/** The slips that a model makes, each at one place among a sentence's words. */
const ALTERATIONS: ((words: string[], at: number, other: string) => string[])[] = [
  (words, at, other) => words.with(at, other),
  (words, at) => words.toSpliced(at, 1),
  (words, at) => words.toSpliced(at, 0, 'not'),
  (words, at) => words.toSpliced(at, 1, '...'),
  (words, at) => words.toSpliced(at, 2, ...words.slice(at, at + 2).reverse()),
  (words, at) => words.with(at, `${words[at]}s`),
  (words, at) => words.with(at, (words[at] as string).toUpperCase()),
  (words) =>
    words
      .join(' ')
      .replace(/\d/, (digit) => String((Number(digit) + 1) % 10))
      .split(' '),
  (words) => words.join(' ').replace('o', '\u043e').split(' '),
];

export function altered({ pick }: Chance, quote: string, other: string): string {
  const words = quote.split(/\s+/);
  return pick(ALTERATIONS)(words, pick([...words.keys()].slice(1, -1)), pick(other.split(/\s+/))).join(' ');
}

/** The ways in which a file goes stale. Some leave the quoted words in it, and some its size. */
export const EDITS: ((text: string, quote: string) => string | null)[] = [
  (text, quote) => text.replace(quote, () => [...quote].reverse().join('')),
  (text, quote) => text.replace(quote, ''),
  (text) => `${text}\nAll of the above is withdrawn.\n`,
  (text) => `This no longer applies.\n\n${text}`,
  () => null,
];

/** The oracle, which shares no code with the checker: whether the text has these words in this order. */
export const contains = (text: string, quote: string): boolean =>
  text.split(/\s+/).join(' ').includes(quote.trim().split(/\s+/).join(' '));
