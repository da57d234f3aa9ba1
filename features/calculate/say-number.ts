import { Decimal } from 'decimal.js';
import { formatNumber } from '#language/formats';
import { say } from './grammar.ts';

const MAX_EXACT_DECIMALS = 8;
const MAX_PLAIN_EXPONENT = 21;

/** Digits such as "1234.50", all of them, as the language writes them. */
export function localDigits(digits: string, language: string): string {
  const [whole, decimals] = digits.split('.');
  const mark = formatNumber(language, 0.5).charAt(1);
  return formatNumber(language, BigInt(whole || 0)) + (decimals ? mark + decimals : '');
}

/** "1,234.5", "about 3.33333" or "about 1.26765 times 10 to the power of 30". `isRounded` adds "about" to any. */
export function sayNumber(
  exact: Decimal.Value,
  significantDigits: number,
  language: string,
  isRounded = false,
): string {
  const value = new Decimal(exact);
  const isPlain = value.e < MAX_PLAIN_EXPONENT && value.e >= -MAX_EXACT_DECIMALS;
  const fits = isPlain && value.decimalPlaces() <= MAX_EXACT_DECIMALS;
  const digits = isPlain ? Math.max(significantDigits, value.e + 3) : significantDigits;
  const rounded = fits ? value : value.toSignificantDigits(digits);

  const [mantissa = '', exponent] = rounded.abs().toExponential().split('e');
  const size = isPlain
    ? localDigits(rounded.abs().toFixed(), language)
    : say(language, 'scientific', { mantissa: localDigits(mantissa, language), exponent: String(Number(exponent)) });
  const number = rounded.lt(0) ? say(language, 'negative', { number: size }) : size;
  return rounded.eq(value) && !isRounded ? number : say(language, 'about', { number });
}
