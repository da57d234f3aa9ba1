import { LRUCache } from 'lru-cache';
import { codeRules } from './codes.ts';
import { dayFirstRules } from './day-first.ts';
import { englishRules } from './english.ts';
import { romanRules } from './roman.ts';
import { anyOf, applyRules, NEVER, pattern, type Rule, START } from './rules.ts';
import { markRules, signRules } from './signs.ts';
import { vocabularyOf } from './vocabulary.ts';

function rulesOf(language: string): Rule[] {
  const vocabulary = vocabularyOf(language);
  if (!vocabulary) return [];
  const { short_forms } = vocabulary;
  return [
    [/(?<=\d)[\u00a0\u202f](?=\d{3}(?!\d))/g, () => ''],
    [/[\u00a0\u202f\u2009]/g, () => ' '],
    [pattern`${START}(?:${anyOf(short_forms)})(?!\p{L})`, (short) => short_forms[short]],
    ...markRules(vocabulary),
    ...romanRules(vocabulary),
    ...codeRules(vocabulary),
    ...signRules(vocabulary),
    ...(language === 'en' ? englishRules(vocabulary) : dayFirstRules(vocabulary, language)),
  ];
}

const compiled = new LRUCache<string, Rule[]>({ max: 20, memoMethod: rulesOf });

/**
 * Writes out what a voice would drop or misread in plain text. `before` is the clause that was said last.
 * The text of a language with no file in `language/speech` stays as it is.
 */
export const inWords = (text: string, language: string, before = ''): string =>
  applyRules(compiled.memo(language), text, before);

const keyLeads = new LRUCache<string, RegExp>({
  max: 20,
  memoMethod(language) {
    const { keys = NEVER, key_leads = NEVER } = vocabularyOf(language)?.cues ?? {};
    return RegExp(`^(?:${keys}|${key_leads})$`, 'iu');
  },
});

/** Whether a mark that stands alone after this word may name a key. */
export const leadsToKey = (word: string, language: string): boolean => keyLeads.memo(language).test(word);
