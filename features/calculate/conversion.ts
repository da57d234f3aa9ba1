import { convert, type Unit as LibraryUnit } from 'convert';
import type { ToolOutput } from '#agent/index';
import { localeOf } from '#language/replies';
import { capitalised } from '#language/sentence';
import { refuse } from '#protocol/index';
import { grammar, say } from './grammar.ts';
import type { Conversion, Quantity } from './quantity.ts';
import { sayNumber } from './say-number.ts';
import { type Unit, unitsOf } from './units.ts';

const SPOKEN_DIGITS = 4;

// The library's types ask for units of one measure, which is known here only at run time.
const between = (amount: number, from: LibraryUnit, to: LibraryUnit): number =>
  convert(amount, from as 'm').to(to as 'm');

function unitName({ id }: Unit, count: number, language: string): string {
  const [one = '', several = one] = say(language, `unit_${id.toLowerCase().replaceAll(' ', '_')}`).split('|');
  return new Intl.PluralRules(localeOf(language, 'numbers')).select(count) === 'one' ? one : several;
}

function quantity(amount: number, unit: Unit, language: string): string {
  const rounded = Math.abs(amount) < 100 ? Number(amount.toPrecision(SPOKEN_DIGITS)) : Number(amount.toFixed(2));
  return `${sayNumber(rounded, SPOKEN_DIGITS, language, rounded !== amount)} ${unitName(unit, rounded, language)}`;
}

function convertPart(input: Quantity & { to: string }, language: string) {
  const [from, to] = unitsOf(...[input.from, input.to].map((name) => grammar.read<string>('unit', name)));
  if (!from || !to) refuse(say(language, 'unknown_unit', { unit: from ? input.to : input.from }));
  if (from.measure !== to.measure) {
    const names = { from: unitName(from, 2, language), to: unitName(to, 2, language) };
    refuse(capitalised(say(language, 'other_measure', names)));
  }

  const perTime = from.per && to.per ? between(1, to.per, from.per) : 1;
  const raw = (between(input.amount * from.times, from.base, to.base) * perTime) / to.times;
  if (!Number.isFinite(raw)) refuse(say(language, 'beyond'));
  // Binary noise is relative to the result, except on a scale with an offset.
  const value = Number(from.measure === 'temperature' ? raw.toFixed(9) : raw.toPrecision(14));

  const given = `${sayNumber(input.amount, SPOKEN_DIGITS, language)} ${unitName(from, input.amount, language)}`;
  return { given, value, to };
}

export function convertUnits({ plus, ...input }: Conversion, language: string): ToolOutput {
  const first = convertPart(input, language);
  const further = plus && convertPart({ ...plus, to: input.to }, language);
  const { to } = first;
  if (further && to.measure === 'temperature') refuse(say(language, 'one_temperature'));
  const given = further ? `${first.given} ${further.given}` : first.given;
  const value = further ? Number((first.value + further.value).toPrecision(14)) : first.value;
  const sentence = say(language, 'converted', { given, count: input.amount, result: quantity(value, to, language) });
  return { say: capitalised(sentence), data: { value, unit: to.id } };
}
