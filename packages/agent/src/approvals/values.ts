import { sayIso } from '#language/dates/say-iso';
import { formatList, formatNumber } from '#language/formats';
import { oneLine } from '#language/sentence';
import { nameInWords } from '#language/words';
import { say, sayIfKnown } from './wording.ts';

const SHOWN_CHARACTERS = 4000;
const UNITS = new Set(Intl.supportedValuesOf('unit'));
const EXACT = { useGrouping: false, maximumFractionDigits: 20 };

/** An argument, with its name in words. */
export type Field = [name: string, value: unknown];

/** Text that is not Sayso's, within a question. It cannot close its quotation marks, and nothing in it is invisible. */
export function quoted(value: string, language: string): string {
  const text = oneLine(value)
    .replace(/["“”„«»]/g, "'")
    .replace(/[\p{Cc}\p{Cf}]/gu, (hidden) => `U+${hidden.codePointAt(0)?.toString(16).toUpperCase()}`);
  const start = say(language, 'quoted', { text: text.slice(0, SHOWN_CHARACTERS).toWellFormed() });
  const count = text.length - SHOWN_CHARACTERS;
  return count > 0 ? say(language, 'cut_short', { text: start, count }) : start;
}

export const fieldsOf = (input: unknown): Field[] =>
  Object.entries(Object(input)).flatMap(([name, value]): Field[] =>
    value === undefined || value === null ? [] : [[nameInWords(name), value]],
  );

export function inWords(value: unknown, language: string): string {
  if (typeof value === 'string') return sayIso(value, language) ?? quoted(value, language);
  if (typeof value === 'boolean') return say(language, 'flag', { value: String(value) });
  if (typeof value === 'number') return formatNumber(language, value, EXACT);
  const parts = Array.isArray(value) ? value.map((one) => inWords(one, language)) : details(fieldsOf(value), language);
  if (parts.length === 0) return say(language, 'nothing');
  return Array.isArray(value) ? formatList(language, parts) : `(${formatList(language, parts)})`;
}

/** "22 degrees", for a number whose name is a unit. */
export function measured([name, value]: Field, language: string): string | undefined {
  const unit = name.replace(/s$/, '');
  // "Day 3" and "hour 7" are no amounts.
  const isAmount = typeof value === 'number' && (unit === name ? name === 'percent' : UNITS.has(unit));
  return isAmount ? formatNumber(language, value, { ...EXACT, style: 'unit', unit, unitDisplay: 'long' }) : undefined;
}

export const details = (fields: Field[], language: string): string[] =>
  fields.map(
    ([name, value]) =>
      measured([name, value], language) ??
      `${sayIfKnown(language, `field ${name}`) ?? name} ${inWords(value, language)}`,
  );
