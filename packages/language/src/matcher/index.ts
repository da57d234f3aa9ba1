// What a grammar is written with.
export { common, defineGrammar } from './common.ts';
export { freeText, type Guards, NAME_GUARDS, TEXT_GUARDS } from './free-text.ts';
export { type Grammar, MAX_MATCHED_CHARACTERS, type Occurrence } from './grammar.ts';
export { fold, foldLigatures } from './input.ts';
export { knownNames } from './known-names.ts';
export { pattern } from './numerals.ts';
export { type Candidates, type Reading, readSentence, readUtterance, says } from './sentences.ts';
export { taking } from './taking.ts';
export type { Captures, KnownName, Slot } from './types.ts';
