import { dates } from '#language/dates/grammar';
import { phraseOf } from '#language/dates/phrase';
import { defineGrammar, freeText, type Grammar, NAME_GUARDS, TEXT_GUARDS } from '#language/matcher/index';
import { FOLDER } from './replies.ts';

const NAMING = {
  maxWords: 12,
  without: [...TEXT_GUARDS.without, 'calendar', 'other_thing'],
  notStarting: [...TEXT_GUARDS.notStarting, 'function_word', 'entire'],
  notEnding: [...TEXT_GUARDS.notEnding, 'function_word'],
};

export const grammar: Grammar = defineGrammar({
  source: FOLDER,
  uses: [dates],
  slots: {
    timing: phraseOf('when'),
    loose_timing: phraseOf('when_alone'),
    whole_days: phraseOf('all_day'),
    shifting: phraseOf('shift'),
    first_part: freeText({ ...NAME_GUARDS, maxWords: 1 }),
    // What exists may have a time in its name, as a Christmas party has. A new title may not.
    what: freeText(NAMING),
    title: freeText({ ...NAMING, without: [...NAMING.without, 'piece', 'all_day', 'not_in_title'] }),
  },
});

export const mentions = (rule: string, text: string, language: string): boolean =>
  grammar.find(rule, text, language).length > 0;

/** The text without what a rule matches. */
export function without(rule: string, text: string, language: string): string {
  const found = grammar.find(rule, text, language);
  return text
    .replace(/[\s\S]/g, (letter, at) => (found.some(({ start, end }) => at >= start && at < end) ? ' ' : letter))
    .trim();
}
