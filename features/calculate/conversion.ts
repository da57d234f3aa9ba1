import { convert, type Unit as LibraryUnit } from 'convert';
import type { ToolOutput } from '#agent/index';
import { capitalised } from '#language/sentence';
import { refuse } from '#protocol/index';
import type { Conversion, Quantity } from './quantity.ts';
import { sayNumber } from './say-number.ts';
import { findUnits, type Unit } from './units.ts';

const SPOKEN_DIGITS = 4;

// The library's types ask for units of one measure, which is known here only at run time.
const between = (amount: number, from: LibraryUnit, to: LibraryUnit): number =>
  convert(amount, from as 'm').to(to as 'm');

function quantity(amount: number, unit: Unit): string {
  const rounded = Math.abs(amount) < 100 ? Number(amount.toPrecision(SPOKEN_DIGITS)) : Number(amount.toFixed(2));
  const number = sayNumber(rounded, SPOKEN_DIGITS);
  const about = rounded === amount || number.startsWith('about') ? '' : 'about ';
  return `${about}${number} ${rounded === 1 ? unit.singular : unit.plural}`;
}

function convertPart(input: Quantity & { to: string }) {
  const [from, to] = findUnits(input.from, input.to);
  if (!from || !to) refuse(`I don't know the unit "${from ? input.to : input.from}".`);
  if (from.measure !== to.measure) {
    refuse(
      `${capitalised(from.plural)} measure ${from.measure} and ${to.plural} measure ${to.measure}, so they don't convert.`,
    );
  }

  const perTime = from.per && to.per ? between(1, to.per, from.per) : 1;
  const raw = (between(input.amount * from.times, from.base, to.base) * perTime) / to.times;
  if (!Number.isFinite(raw)) refuse('That number is beyond what I can work out.');
  // Binary noise is relative to the result, except on a scale with an offset.
  const value = Number(from.measure === 'temperature' ? raw.toFixed(9) : raw.toPrecision(14));

  const given = `${sayNumber(input.amount, SPOKEN_DIGITS)} ${input.amount === 1 ? from.singular : from.plural}`;
  return { given, value, to };
}

export function convertUnits({ plus, ...input }: Conversion): ToolOutput {
  const first = convertPart(input);
  const further = plus && convertPart({ ...plus, to: input.to });
  const { to } = first;
  if (further && to.measure === 'temperature') refuse('A temperature has only one unit.');
  const given = further ? `${first.given} ${further.given}` : first.given;
  const value = further ? Number((first.value + further.value).toPrecision(14)) : first.value;
  return { say: capitalised(`${given} is ${quantity(value, to)}.`), data: { value, unit: to.plural } };
}
