import { END, filled, NEVER, pattern, type Rule, START } from './rules.ts';
import type { Vocabulary } from './vocabulary.ts';

const VALUES: Record<string, number> = { I: 1, V: 5, X: 10, L: 50 };
/** From 1 to 89. Larger ones are rare, and look like initials. */
const NUMERAL = '(?=[IVXL])(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})(?<=[IVXL])';
const NAME = String.raw`\p{Lu}\p{Ll}+`;

const romanValue = (numeral: string): number =>
  [...numeral]
    .map((letter) => VALUES[letter] ?? 0)
    .reduce((sum, value, index, all) => sum + (value < (all[index + 1] ?? 0) ? -value : value), 0);

/** Roman numerals after names. A single letter counts only after a ruler's name or a word such as "chapter". */
export function romanRules({ words, cues }: Vocabulary): Rule[] {
  const numeral = `(?!${cues.not_numeral ?? NEVER})(${NUMERAL})`;
  const ruler = (names: string | undefined, title = '', ordinals = ''): Rule => [
    pattern`${START}((?:${names})(?:(?: ${NAME}){1,2}(?= [IVX]{2}))?) ${numeral}(?:${cues.first_mark})?${END}(?:\.(?= \p{Ll}))?`,
    (name, letters) => {
      const ordinal = ordinals.split(' ')[romanValue(letters) - 1];
      return `${name} ${ordinal ? filled(title, { ordinal }) : romanValue(letters)}`;
    },
  ];
  const counted = (name: string, letters: string): string => `${name} ${romanValue(letters)}`;
  const numbered = cues.numbered?.replace(
    /(?<=^|\|)\p{L}/gu,
    (first) => `[${first.toUpperCase()}${first.toLowerCase()}]`,
  );
  return [
    [pattern`${START}(${numbered}) ${numeral}${END}`, counted],
    ruler(cues.queens, words.queen, words.queens_ordinals ?? words.ordinals),
    ruler(cues.kings, words.king, words.ordinals),
    [pattern`${START}(${NAME}) (?=[IVX]{2})(?!XXX?${END})${numeral}${END}`, counted],
    [
      pattern`${START}(?=[IVX]{2}|[VX]\p{L} \p{Ll})(${NUMERAL})(?:${cues.ordinal_mark})${END}`,
      (letters) => filled(words.nth, { number: String(romanValue(letters)) }),
    ],
  ];
}
