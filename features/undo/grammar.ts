import { defineGrammar, freeText, TEXT_GUARDS } from '#language/matcher/index';

export const grammar = defineGrammar({
  source: 'features/undo/language',
  slots: { words: freeText({ ...TEXT_GUARDS, maxWords: 12, without: [...TEXT_GUARDS.without, 'negation'] }) },
});
