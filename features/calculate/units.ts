import type { Unit as LibraryUnit } from 'convert';

export interface Unit {
  singular: string;
  plural: string;
  measure: string;
  /** One of it is `times` of `base`, per `per` for a speed. */
  base: LibraryUnit;
  times: number;
  per?: LibraryUnit;
}

type Entry = [names: string, base: LibraryUnit, extra?: { times?: number; per?: LibraryUnit }];

/** Names are "singular/plural", when adding an s does not do, and then other spellings. Volumes are US measures. */
const MEASURES: Record<string, Entry[]> = {
  length: [
    ['millimeter, mm', 'mm'],
    ['centimeter, cm', 'cm'],
    ['meter, m', 'm'],
    ['kilometer, km', 'km'],
    ['inch/inches, in', 'inch'],
    ['foot/feet, ft', 'foot'],
    ['yard, yd', 'yard'],
    ['mile, mi', 'mile'],
    ['nautical mile', 'nautical mile'],
    ['light year', 'light-year'],
  ],
  area: [
    ['square meter, sq m, m2', 'square meter'],
    ['square kilometer, sq km, km2', 'square kilometer'],
    ['square foot/square feet, sq ft', 'square foot'],
    ['square mile, sq mi', 'square mile'],
    ['acre', 'acre'],
    ['hectare', 'hectare'],
  ],
  weight: [
    ['milligram, mg', 'mg'],
    ['gram, g', 'g'],
    ['kilogram, kg, kilo', 'kg'],
    ['tonne, metric ton', 'tonne'],
    ['ounce, oz', 'oz'],
    ['pound, lb', 'lb'],
    ['stone/stone, stones', 'stone'],
    ['US ton, ton, short ton', 'short ton'],
  ],
  volume: [
    ['milliliter, ml, cc', 'ml'],
    ['centiliter, cl', 'cl'],
    ['deciliter, dl', 'dl'],
    ['liter, l', 'l'],
    ['cubic meter, m3', 'cubic meter'],
    ['teaspoon, tsp, tea spoon', 'teaspoon'],
    ['tablespoon, tbsp, table spoon', 'tablespoon'],
    ['fluid ounce, fl oz', 'tablespoon', { times: 2 }],
    ['cup', 'cup'],
    ['US pint, pint', 'pint'],
    ['US quart, quart, qt', 'quart'],
    ['US gallon, gallon, gal', 'gallon'],
    ['imperial pint, uk pint', 'imperial pint'],
    ['imperial gallon, uk gallon', 'imperial pint', { times: 8 }],
  ],
  temperature: [
    ['degree Celsius/degrees Celsius, celsius, centigrade, c', 'C'],
    ['degree Fahrenheit/degrees Fahrenheit, fahrenheit, f', 'F'],
    ['kelvin/kelvin, kelvins, k', 'K'],
  ],
  speed: [
    ['mile per hour/miles per hour, mph, mi/h', 'mile', { per: 'hour' }],
    ['kilometer per hour/kilometers per hour, km/h, kph, kmh, km per hour', 'km', { per: 'hour' }],
    ['meter per second/meters per second, m/s', 'm', { per: 'second' }],
    ['foot per second/feet per second, ft/s', 'foot', { per: 'second' }],
    ['knot', 'nautical mile', { per: 'hour' }],
  ],
  time: [
    ['millisecond, ms', 'ms'],
    ['second, sec, s', 'second'],
    ['minute, min', 'minute'],
    ['hour, hr, h', 'hour'],
    ['day', 'day'],
    ['week', 'week'],
    ['month', 'year', { times: 1 / 12 }],
    ['year', 'year'],
  ],
  data: [
    ['bit', 'bit'],
    ['byte', 'byte'],
    ['megabit, mbit', 'megabit'],
    ['gigabit, gbit', 'gigabit'],
    ['kilobyte, kb', 'kilobyte'],
    ['megabyte, mb, meg', 'megabyte'],
    ['gigabyte, gb, gig', 'gigabyte'],
    ['terabyte, tb', 'terabyte'],
    ['kibibyte, kib', 'kibibyte'],
    ['mebibyte, mib', 'mebibyte'],
    ['gibibyte, gib', 'gibibyte'],
    ['tebibyte, tib', 'tebibyte'],
  ],
};

const UNITS = new Map<string, Unit>(
  Object.entries(MEASURES).flatMap(([measure, entries]) =>
    entries.flatMap(([names, base, extra]) => {
      const [first = '', ...others] = names.split(', ');
      const [singular = '', plural = `${singular}s`] = first.split('/');
      const unit = { singular, plural, measure, base, times: 1, ...extra };
      return [singular, plural, ...others].map((name) => [name.toLowerCase(), unit] as const);
    }),
  ),
);

function findUnit(text: string): Unit | undefined {
  const name = text
    .toLowerCase()
    .replace(/^(?:degrees? |° ?)|\.|'(?=s$)/g, '')
    .replace(/(?<=met|lit)re/, 'er')
    .replace(/ an? (?=hour|second)/, ' per ');
  return UNITS.get(name) ?? (name.length > 2 ? UNITS.get(name.replace(/s$/, '')) : undefined);
}

/** Both units, where known. Beside a volume, an ounce is a fluid ounce. */
export function findUnits(from: string, to: string): (Unit | undefined)[] {
  const units = [findUnit(from), findUnit(to)];
  const hasVolume = units.some((unit) => unit?.measure === 'volume');
  return units.map((unit) => (hasVolume && unit?.singular === 'ounce' ? UNITS.get('fluid ounce') : unit));
}
