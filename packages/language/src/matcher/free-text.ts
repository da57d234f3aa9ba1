import { nextWord, typedText } from './input.ts';
import type { Match, Parser, Rules, Slot } from './types.ts';

/** What free text may not be. Each list names rules of the language files. */
export interface Guards {
  maxWords: number;
  /** It holds none of these. */
  without?: string[];
  notStarting?: string[];
  notEnding?: string[];
  /** It may end inside a word, as the "Pizza" of "Pizzatimer" does. */
  inWord?: boolean;
}

/** A subject: one finished clause, with no second request, condition or correction in it. */
export const TEXT_GUARDS = {
  maxWords: 40,
  without: ['sentence_break', 'second_request', 'condition', 'taking_back'],
  notStarting: ['polite', 'filler', 'particle', 'word_ending'],
  notEnding: ['unfinished', 'courtesy', 'filler', 'particle'],
} satisfies Guards;

/** One to three plain words, such as "pasta" or "hardware store". */
export const NAME_GUARDS = {
  maxWords: 3,
  without: ['pause_within', 'function_word', 'non_word', 'time_unit', 'courtesy', 'filler', 'particle'],
  notStarting: ['polite', 'word_ending', 'ordinal', 'whole'],
  inWord: true,
} satisfies Guards;

const MIN_LETTERS_IN_WORD = 3;

/** Nothing but a hyphen or an apostrophe parts the word that starts here from the one before. */
const isAttached = ({ input }: Parser, start: number): boolean =>
  start > 0 && start < input.folded.length && /^[-'’]?$/.test(input.before.get(start) ?? ' ');

/** A slot for the user's own words, exactly as they were typed. */
export function freeText({ maxWords, without = [], notStarting = [], notEnding = [], inWord }: Guards): Slot {
  return (start: number, parser: Parser, rules: Rules): Match[] => {
    const { input } = parser;
    const first = input.starts.indexOf(start);
    if (first < 0) return [];
    const startsWith = (name: string): boolean =>
      parser.match(rules(name), start).some(({ end }) => nextWord(input, end) >= 0);
    if (notStarting.some(startsWith)) return [];
    const found = (names: string[]) =>
      names.flatMap((name) => parser.find(rules(name))).filter((one) => one.start >= start);
    const limit = Math.min(...found(without).map(({ end }) => end));
    // The "in" of "check-in" leaves nothing unfinished.
    const badEnds = new Set(found(notEnding).flatMap((one) => (isAttached(parser, one.start) ? [] : [one.end])));

    const ends: number[] = [];
    for (let index = first, words = 0; index < input.starts.length; index++) {
      const word = input.starts[index] as number;
      const end = (input.starts[index + 1] ?? input.folded.length) - 1;
      if (index === first || !isAttached(parser, word)) words++;
      if (words > maxWords || end >= limit) break;
      if (inWord) for (let inside = word + MIN_LETTERS_IN_WORD; inside < end - 1; inside++) ends.push(inside);
      if (!badEnds.has(end) && (inWord || !isAttached(parser, end + 1))) ends.push(end);
    }
    return ends.map((end) => ({ end, value: typedText(input, [start, end]), free: [[start, end]] }));
  };
}
