import { DEFAULT_LANGUAGE, languageFile } from '#language/files';
import { MAX_MATCHED_CHARACTERS } from '#language/matcher/grammar';
import { defineGrammar } from '#language/matcher/index';
import { repliesIn } from '#language/replies';

const FOLDER = 'language/approvals';

export const say = repliesIn(FOLDER);

export const isKnown = (key: string): boolean => languageFile(FOLDER, DEFAULT_LANGUAGE).replies?.[key] !== undefined;

/** The reply whose key is these words, if there is one. */
export function sayIfKnown(language: string, words: string, values?: Record<string, string>): string | undefined {
  const key = words.replaceAll(' ', '_');
  return isKnown(key) ? say(language, key, values) : undefined;
}

/** How a language's words go together, which is the same in all. */
const rules = {
  deleting_whole: '<deleting> <before_whole>',
  agreeing: '(<firm>|<soft_yes>|<aside>)...',
  answer: [
    '[<agreeing>] <firm> [<agreeing>] => yes',
    '[<aside>]... <soft_yes> [<soft_yes>|<aside>]... => soft-yes',
    '[<aside>]... <firm_no> [<firm_no>|<call_off>|<aside>]... => no',
    '[<aside>]... <call_off> [<firm_no>|<call_off>|<aside>]... => soft-no',
    '[<agreeing>] <always> [<aside>]... => always',
    '[<aside>]... (<firm>|<soft_yes>|<firm_no>|<hesitation>) [<word>]... <amendment> [<word>]... => amend',
    '[<aside>]... <firm_no> [<word>]... <saying> [<word>]... => amend',
  ],
  outcome: [
    '[<aside>|<firm>|<firm_no>]... <try_again> [<aside>]... => try-again',
    '[<aside>|<firm>]... <happened> [<aside>]... => happened',
    '[<aside>|<firm_no>]... <did_not_happen> [<aside>]... => did-not-happen',
  ],
};

export const words = defineGrammar({ source: FOLDER });
export const grammar = defineGrammar({ source: () => ({ rules }), uses: [words] });

const OVERLAP_CHARACTERS = 60;

/** Whether a text of any length has words that a rule describes, in one language or in any. */
export function mentions(rule: string, text: string, language?: string): boolean {
  for (let start = 0; start < text.length; start += MAX_MATCHED_CHARACTERS - OVERLAP_CHARACTERS) {
    if (grammar.find(rule, text.slice(start, start + MAX_MATCHED_CHARACTERS), language).length > 0) return true;
  }
  return false;
}

/** Whether a text begins with such words. */
export const beginsWith = (rule: string, text: string): boolean =>
  grammar.find(rule, text).some(({ start }) => start === 0);
