import { anyOf, filled, pattern, type Rule, START } from './rules.ts';
import type { Vocabulary } from './vocabulary.ts';

/** How a language writes a number, and what the voice is given for one. */
export interface Numbers {
  pattern: string;
  say(written: string): string;
}

/** `noun` is "one foot|feet" or "one mile". */
export const plural = (noun = ''): string => noun.split('|')[1] ?? `${noun.slice(noun.indexOf(' ') + 1)}s`;

export const counted = (number: string, noun: string | undefined, { say }: Numbers): string =>
  number === '1' ? (noun?.split('|')[0] ?? '') : `${say(number)} ${plural(noun)}`;

export const unitRule = ({ units }: Vocabulary, numbers: Numbers): Rule => [
  pattern`${START}(${numbers.pattern}) ?(${anyOf(units)})(?![\p{L}\p{N}'’\-])`,
  (number, unit) => counted(number, units[unit], numbers),
];

export function moneyRules({ currencies, words }: Vocabulary, numbers: Numbers): Rule[] {
  function money(symbol: string, amount: string): string {
    const [unit, hundredth] = currencies[symbol]?.split('/') ?? [];
    const [whole = '', cents = '00'] = amount.split(words.decimal ?? '.');
    if (cents === '00') return counted(whole, unit, numbers);
    if (cents.length !== 2 || !hundredth) return counted(amount, unit, numbers);
    const hundredths = counted(String(Number(cents)), hundredth, numbers);
    return whole === '0' ? hundredths : filled(words.money, { whole: counted(whole, unit, numbers), hundredths });
  }
  return [
    [pattern`(${anyOf(currencies)})(${numbers.pattern})`, money],
    [pattern`(?<!\d)(${numbers.pattern}) ?(${anyOf(currencies)})`, (amount, symbol) => money(symbol, amount)],
  ];
}
