import { Decimal } from 'decimal.js';

const MAX_EXACT_DECIMALS = 8;
const MAX_PLAIN_EXPONENT = 21;

/** "1,234.5", "about 3.33333" or "about 1.26765 times 10 to the power of 30". */
export function sayNumber(exact: Decimal.Value, significantDigits: number): string {
  const value = new Decimal(exact);
  const isPlain = value.e < MAX_PLAIN_EXPONENT && value.e >= -MAX_EXACT_DECIMALS;
  const fits = isPlain && value.decimalPlaces() <= MAX_EXACT_DECIMALS;
  const digits = isPlain ? Math.max(significantDigits, value.e + 3) : significantDigits;
  const rounded = fits ? value : value.toSignificantDigits(digits);

  const [mantissa, exponent] = rounded.abs().toExponential().split('e');
  const [whole = '', decimals] = rounded.abs().toFixed().split('.');
  const size = isPlain
    ? `${BigInt(whole).toLocaleString('en-US')}${decimals ? `.${decimals}` : ''}`
    : `${mantissa} times 10 to the power of ${Number(exponent)}`;
  return `${rounded.eq(value) ? '' : 'about '}${rounded.lt(0) ? 'minus ' : ''}${size}`;
}
