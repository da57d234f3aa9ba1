import { defineGrammar, freeText, NAME_GUARDS } from '#language/matcher/index';
import { repliesIn } from '#language/replies';

const FOLDER = 'features/lists/language';

export const say = repliesIn(FOLDER);

export const grammar = defineGrammar({
  source: FOLDER,
  slots: {
    // `items.ts` decides whether it is items. A pause before "and" is often transcribed as a full stop, so one may be in it.
    entry: freeText({
      maxWords: 60,
      notStarting: ['polite', 'word_ending'],
      notEnding: ['unfinished', 'courtesy', 'filler', 'particle'],
    }),
    short_name: freeText({ ...NAME_GUARDS, without: [...NAME_GUARDS.without, 'not_name'] }),
    title: freeText({ maxWords: 6, without: ['pause_within'], inWord: true }),
  },
});

/** Whether a rule describes the whole of a text. */
export const is = (rule: string, text: string, language: string): boolean =>
  grammar.readAll(rule, text, language).length > 0;

/** A text without the longest start of it that a rule describes. */
export function after(rule: string, text: string, language: string): string {
  const ends = grammar.find(rule, text, language).flatMap(({ start, end }) => (start === 0 ? end : []));
  return text.slice(Math.max(0, ...ends)).replace(/^['’\s]+/, '');
}
