import type { Slot } from '#language/matcher/index';
import { nextWord } from '#language/matcher/input';

/** The same in every language. The rules that are not here, such as `plus` and `phrase`, are a language's words. */
export const NOTATION = {
  percent_sign: '%|<percent>',
  money: `
    $ => dollar
    € => euro
    £ => pound
    {value:currency}`,
  figure: `
    !(<typed_fraction>) {value:number}
    {value:long_numeral}
    {value:typed_fraction}
    {value:named_fraction}
    pi|π => pi`,
  amount: '[(<minus>|<negative>|\\-) {negated=true}] ([$|€|£] {figure}|{figure} <money>)',
  several: '{all+:amount} [<comma> {all+:amount}]... <and> {all+:amount}',
  atom: `
    [$|€|£] {figure}|{figure} <money>
    <opening_bracket> !(<pause>) {inner:chain} \\)
    <negative> {figure} {negated=true}
    (sqrt {name=sqrt}|cbrt {name=cbrt}|factorial {name=factorial}) <opening_bracket> {inner:chain} \\)
    √ {figure} {name=sqrt}`,
  operand: `
    [(<minus>|\\-) {negated=true}] {atom} (<no_bang> [{exponent:raised}]|(<bang>|<factorial>) {factorial=true})
    [<article>] {atom} <percent_sign> <of> {percentOf:amount}
    {atom:part} <of> {partOf:amount}`,
  part: '{value:typed_fraction}|{value:named_fraction}',
  named_fraction: '{value:spoken_fraction}|{value:fraction_sign}',
  raised: '{value:exponent}|² {value=2}|³ {value=3}',
  operator: `
    !(<pause>) {value:sign} !(<pause>)
    <dash> => -
    <colon> => /`,
  sign: `
    +|<plus> => +
    \\-|<minus> => -
    *|×|·|x|<times> => *
    /|÷|<divided_by> => /
    ^|* *|<to_the_power> => ^
    %|<modulo> => %`,
  // A root in words comes last, since nothing tells how much of what follows it would take.
  chain: `[{parts+:operand} {parts+:operator}]... ({parts+:operand}|{name:function} {last:amount})`,
  percent_change:
    '{a:amount} ((+|<plus>) {form=percent_more}|(\\-|<minus>) {form=percent_less}) [<article>] {b:amount} <percent_sign>',
  calculation: '!(<dash>) ({value:chain}|{value:phrase}|{value:percent_change})',
  unit: '{value:unit_name}|{value:unit_symbol}',
  measure: `
    [(<minus>|<negative>|\\-) {negated=true}] !(<dash>) {amount:quantity} {from:unit} [[<and>] {plus:further}]
    {amount:whole} {from:unit} <and> {extra:proper_fraction}
    {amount:1..8} {from:unit} {inches:1..11}`,
  further: '{amount:number} {from:unit}',
};

const MAX_BRACKETS = 40;

/** Matches no words, where what was typed between two words passes a test. */
const between =
  (test: (typed: string, around: { before: string; after: string }) => boolean): Slot =>
  (position, { input }) => {
    const start = nextWord(input, position);
    const around = { before: input.folded.slice(0, start), after: input.folded.slice(start) };
    return start >= 0 && test(input.before.get(start) ?? '', around) ? [{ end: position, value: true }] : [];
  };

/** "1/2" with no spaces is one number, unless it is part of a run such as 8/2/2 or 2^1/2. */
const typedFraction: Slot = (position, { input: { folded, offsets, typed } }) => {
  const written = /(?<![\d.,/^]|\*\*)\d+\/\d+(?![\d/^²³!]|[.,]\d|\*\*)/y;
  written.lastIndex = offsets[position] ?? 0;
  const [text] = written.exec(typed) ?? [];
  const words = text?.replace('/', ' / ');
  return words && folded.startsWith(words, position) ? [{ end: position + words.length, value: `(${text})` }] : [];
};

/** The matcher leaves punctuation out, and arithmetic needs some of it. */
export const NOTATION_SLOTS: Record<string, Slot> = {
  typed_fraction: typedFraction,
  opening_bracket: (position, { input: { folded } }) =>
    folded[position] === '(' && folded.split('(').length <= MAX_BRACKETS + 1
      ? [{ end: position + 1, value: true }]
      : [],
  pause: between((typed) => /[,;:?.…\-–—]/.test(typed)),
  // Between two letters it is a hyphen.
  dash: between(
    (typed, { before, after }) =>
      /^\s*[-–]\s*$/.test(typed) && !(typed.length === 1 && /\p{L} $/u.test(before) && /^\p{L}/u.test(after)),
  ),
  colon: between((typed) => /^ +: +$/.test(typed)),
  bang: between((typed) => /^!(?!!)/.test(typed)),
  // At the end of a sentence it may be an exclamation.
  no_bang: between(
    (typed, { before, after }) => !typed.includes('!') || (/ ./.test(before) && !/[\d+\-*/^()×÷]/.test(after)),
  ),
};
