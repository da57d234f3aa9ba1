import { languageFile } from '#language/files';
import { defineGrammar, pattern } from '#language/matcher/index';
import { repliesIn } from '#language/replies';
import { EXPRESSION_BUILDERS } from './expressions.ts';
import { NOTATION, NOTATION_SLOTS } from './notation.ts';
import { UNITS } from './units.ts';

const FOLDER = 'features/calculate/language';

export const say = repliesIn(FOLDER);

const unitSymbols = [...UNITS.values()].flatMap(({ id, symbols }) => (symbols ? `${symbols} => ${id}` : []));

export const grammar = defineGrammar({
  source(language) {
    const file = languageFile(FOLDER, language);
    return { ...file, rules: { ...NOTATION, unit_symbol: unitSymbols, ...file.rules } };
  },
  // Its digits stay text, since a double would round them.
  slots: { ...NOTATION_SLOTS, long_numeral: pattern(/(?<![\d.,:])[1-9]\d{14,}[1-9]0*(?= )/y, String) },
  build: EXPRESSION_BUILDERS,
});
