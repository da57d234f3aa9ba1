import { COMMON_FOLDER } from '../files.ts';
import { freeText, NAME_GUARDS, TEXT_GUARDS } from './free-text.ts';
import { createGrammar, type Grammar, type GrammarDefinition } from './grammar.ts';
import { nextWord } from './input.ts';
import { NUMBER_BUILDERS, NUMERAL_SLOTS, pattern } from './numerals.ts';
import { taking } from './taking.ts';
import type { Slot } from './types.ts';

const PAUSE = /[,;:.?!…\n—–]|\s-|-\s/;
const STOP = /[;?!\n]|\.\S*\s/;

/** Matches no words, where this punctuation was typed. */
const mark = (typed: RegExp): Slot =>
  taking('no-words', (position, { input }) =>
    typed.test(input.before.get(nextWord(input, position)) ?? '') ? [{ end: position, value: true }] : [],
  );

/** Matches the word after this punctuation, together with the word before it. */
const across =
  (typed: RegExp): Slot =>
  (position, parser, rules) => {
    const { folded, before } = parser.input;
    const next = folded.indexOf(' ', position) + 1;
    const between = next > 0 && next < folded.length ? (before.get(next) as string) : '';
    if (!typed.test(between)) return [];
    const isShortened =
      between[0] === '.' && parser.match(rules('abbreviation'), position).some(({ end }) => end === next - 1);
    return isShortened ? [] : [{ end: folded.indexOf(' ', next), value: true }];
  };

const numbers = createGrammar({
  source: 'language/numbers',
  slots: { ...NUMERAL_SLOTS, dot: mark(/^\./), comma: mark(PAUSE) },
  build: NUMBER_BUILDERS,
});

/** The slots and rules that every grammar has. */
export const common: Grammar = createGrammar({
  source: COMMON_FOLDER,
  uses: [numbers],
  slots: {
    text: freeText(TEXT_GUARDS),
    name: freeText(NAME_GUARDS),
    anything: freeText({ maxWords: Infinity, notStarting: TEXT_GUARDS.notStarting, notEnding: ['courtesy'] }),
    word: pattern(/[^ ]+/y, String),
    letter: pattern(/\p{L}(?= )/uy, String),
    non_word: pattern(/[^\p{L} ]+/uy, String),
    full_stop: mark(STOP),
    question_mark: mark(/\?/),
    apostrophe: mark(/^['’]$/),
    sentence_break: across(STOP),
    pause_within: across(PAUSE),
  },
});

/** A grammar that has the common slots and rules beside its own. */
export const defineGrammar = (definition: GrammarDefinition): Grammar =>
  createGrammar({ ...definition, uses: [...(definition.uses ?? []), common] });
