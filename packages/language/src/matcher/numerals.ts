import { COMMON_FOLDER, languageFile } from '../files.ts';
import { taking } from './taking.ts';
import type { Builder, Slot } from './types.ts';

/** A double holds no more exactly. */
const MAX_DIGITS = 15;

/** A slot for what a sticky pattern matches in the folded input. `toValue` may reject it with undefined. */
export function pattern(sticky: RegExp, toValue: (text: string, language: string) => unknown): Slot {
  const slot: Slot = (position, { input, language }) => {
    sticky.lastIndex = position;
    const text = sticky.exec(input.folded)?.[0];
    const value = text === undefined ? undefined : toValue(text, language);
    return text === undefined || value === undefined ? [] : [{ end: position + text.length, value }];
  };
  return /\\d|¼/.test(sticky.source) ? taking('digits', slot) : slot;
}

const exactly = (digits: string): number | undefined =>
  digits.replace(/^[0.]+|\.|0+$/g, '').length > MAX_DIGITS ? undefined : Number(digits);

/** "1,234.5" or "1.234,5", by the language's decimal mark. A point that groups no thousands is a decimal mark anywhere. */
function numeralValue(text: string, language: string): number | undefined {
  const hasComma = languageFile(COMMON_FOLDER, language).formats?.decimal === ',';
  const inEnglish = hasComma ? text.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.')) : text;
  if (/^(?:[1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.\d+)?$/.test(inEnglish)) return exactly(inEnglish.replaceAll(',', ''));
  return /^\d*\.\d+$/.test(text) ? exactly(text) : undefined;
}

const NUMERAL = /(?<![\d.,:])[\d.][\d.,:]*/y;

export const NUMERAL_SLOTS: Record<string, Slot> = {
  digits: pattern(/(?<!\d)\d+/y, exactly),
  two_digits: pattern(/(?<!\d)\d\d(?!\d)/y, Number),
  three_digits: pattern(/(?<!\d)\d{3}(?!\d)/y, Number),
  decimal_digits: pattern(/(?<!\d)\d+/y, (text) => exactly(`0.${text}`)),
  numeral: pattern(NUMERAL, numeralValue),
  whole_numeral: pattern(NUMERAL, (text, language) => {
    const value = numeralValue(text, language);
    return Number.isInteger(value) && /^\d+(?:[.,]\d{3})*$/.test(text) ? value : undefined;
  }),
  fraction_sign: pattern(/[¼-¾⅐-⅞]/y, (sign) => {
    const [above, below] = sign.normalize('NFKD').split('⁄');
    return Number(above) / Number(below);
  }),
};

interface DurationPart {
  amount: number;
  /** In seconds. */
  unit: number;
  /** The half of "an hour and a half". */
  extra?: number;
}

/** In seconds. `rest` is the 30 of "one hour thirty", which is in the next smaller unit. */
function duration({ parts, rest }: { parts: DurationPart[]; rest?: number }): number | undefined {
  // "5 minutes and 10 minutes" is two lengths or a correction, not a sum.
  if (parts.some(({ unit }, index) => unit >= (parts[index - 1]?.unit ?? Infinity))) return undefined;
  const { unit, amount, extra } = parts.at(-1) as DurationPart;
  if (rest && (extra || !Number.isInteger(amount) || (unit !== 3600 && unit !== 60))) return undefined;
  const seconds = parts.reduce((sum, part) => sum + (part.amount + (part.extra ?? 0)) * part.unit, 0);
  return Math.round((seconds + ((rest ?? 0) * unit) / 60) * 1000) / 1000;
}

export const NUMBER_BUILDERS: Record<string, Builder> = {
  duration,
  proper_fraction: ({ value }: { value: number }) => (value < 1 ? value : undefined),
};
