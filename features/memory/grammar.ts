import { detectLanguage } from '#language/detect';
import { DEFAULT_LANGUAGE, languages } from '#language/files';
import { defineGrammar, freeText, MAX_MATCHED_CHARACTERS, type Slot, says, TEXT_GUARDS } from '#language/matcher/index';

/** Only the start of a text is read to tell what it opens with. */
const OPENING_CHARACTERS = 200;

const ONE_REQUEST = [...TEXT_GUARDS.without, 'further_request', 'everywhere'];
/** It means the same on another day and in another conversation. */
const STANDS_ALONE = {
  ...TEXT_GUARDS,
  without: [...ONE_REQUEST, 'of_the_moment'],
  notStarting: [...TEXT_GUARDS.notStarting, 'pointing'],
};

/** Matches no words, where the next one was typed with a capital. */
const capital: Slot = (position, { input }) =>
  /\p{Lu}/u.test(input.typed[input.offsets[position] ?? -1] ?? '') ? [{ end: position, value: true }] : [];

export const grammar = defineGrammar({
  source: 'features/memory/language',
  slots: {
    capital,
    clause: freeText({ ...STANDS_ALONE, maxWords: 100 }),
    topic: freeText({ ...STANDS_ALONE, maxWords: 12 }),
    short: freeText({ ...STANDS_ALONE, maxWords: 4, without: [...STANDS_ALONE.without, 'pause_within', 'denial'] }),
    instruction: freeText({ ...TEXT_GUARDS, without: ONE_REQUEST }),
  },
});

/** Whether a rule matches somewhere in a text, in one language or in any. */
export const has = (rule: string, text: string, language?: string): boolean =>
  grammar.find(rule, text, language).length > 0;

/** Where a rule matches at the start of a text. */
export function openings<Value>(rule: string, text: string, language?: string) {
  const start = text.slice(0, OPENING_CHARACTERS);
  return grammar
    .find<Value>(rule, start, language)
    .filter((found) => !/[\p{L}\p{N}]/u.test(start.slice(0, found.start)));
}

export const opensWith = (rule: string, text: string, language?: string): boolean =>
  openings(rule, text, language).length > 0;

/** The language of a stored fact. A short one has few telling words, so its first counts for more. */
export const languageOf = (text: string): string =>
  detectLanguage(text, languages().find((language) => opensWith('subject', text, language)) ?? DEFAULT_LANGUAGE);

export const asksAboutThePast = (request: string): boolean => has('past', request.slice(0, MAX_MATCHED_CHARACTERS));

export const isYes = (request: string): boolean => says(grammar, 'agree', request);
export const isNo = (request: string): boolean => says(grammar, 'decline', request);
