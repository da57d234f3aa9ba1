import type { Clock } from '#language/dates/clock';
import type { DayName } from '#language/dates/day-name';
import { dates } from '#language/dates/grammar';
import { common, defineGrammar, freeText, type Slot, TEXT_GUARDS } from '#language/matcher/index';
import { nextWord } from '#language/matcher/input';
import { FOLDER } from './say.ts';

const MAX_SEARCH_WORDS = 6;

/** What the rule `period` gives. */
export interface PeriodWords {
  seconds?: number;
  day?: DayName;
  clock?: Clock;
  /** It runs from there until now. */
  onwards?: true;
}

const EDGES = { notStarting: TEXT_GUARDS.notStarting, notEnding: TEXT_GUARDS.notEnding };

const colon: Slot = (position, { input }) =>
  input.before.get(nextWord(input, position))?.includes(':') ? [{ end: position, value: true }] : [];

const SIGNS: Record<string, string> = { at: '@', dot: '.', dash: '-', underscore: '_' };

export const grammar = defineGrammar({
  source: FOLDER,
  uses: [dates],
  slots: {
    colon,
    // `commands.ts` decides whether it is one person, several or an address.
    party: freeText({ ...EDGES, maxWords: 14, without: ['not_party', 'period'] }),
    owner: freeText({ ...EDGES, maxWords: 5, without: ['not_party'], inWord: true }),
    topic: freeText({ ...TEXT_GUARDS, maxWords: 8, without: [...TEXT_GUARDS.without, 'not_topic'] }),
    dictation: freeText({ maxWords: 400, without: ['further_request'], notStarting: ['word_ending'] }),
  },
  build: { period_words: (_captures, { text }) => text },
});

/** Whether a request has the words of a rule in some language, and nothing in that language that turns them round. */
export const asksTo = (rule: string, request: string): boolean =>
  grammar.find(rule, request).some(({ language }) => !grammar.holds('negation', request, language));

export const is = (rule: string, text: string, language: string): boolean =>
  grammar.readAll(rule, text, language).length > 0;

/** The words to look for, without articles and the like unless there are no others. */
export function keyWords(text: string, language: string): string[] {
  const words = text
    .replace(/['’]s\b|(?<!\p{L})(?:[ldj]|qu)['’]/giu, ' ')
    .split(/[^\p{L}\p{M}\p{N}@._'+-]+/u)
    .map((word) => word.replace(/^[._'+-]+|[._'+-]+$/g, ''))
    .filter(Boolean);
  const isMinor = (word: string): boolean =>
    common.readAll('function_word', word, language).length > 0 || is('title', word, language);
  const main = words.filter((word) => !isMinor(word));
  return (main.length > 0 ? main : words).slice(0, MAX_SEARCH_WORDS);
}

/** An address as it is spoken, "anna dot berg at example dot com", as it is written. Other words stay as they are. */
export function writtenAddress(words: string, language: string): string {
  const signs = words
    .split(' ')
    .map((word) => SIGNS[grammar.read<string>('address_sign', word, language) ?? ''] ?? word);
  const written = signs.join(' ').replace(/ ?([@._-]) ?/g, '$1');
  return /^[^@\s]+@[^@\s]+$/.test(written) && written.includes('.') ? written : words;
}
