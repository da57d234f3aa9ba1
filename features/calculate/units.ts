import type { Unit as LibraryUnit } from 'convert';

export interface Unit {
  /** Its English plural, which is what a call has. */
  id: string;
  /** A template of the symbols that it has in every language. */
  symbols: string;
  measure: string;
  /** One of it is `times` of `base`, per `per` for a speed. */
  base: LibraryUnit;
  times: number;
  per?: LibraryUnit;
}

type Entry = [id: string, symbols: string, base: LibraryUnit, extra?: { times?: number; per?: LibraryUnit }];

/** Volumes are US measures. The language files have the names. */
const MEASURES: Record<string, Entry[]> = {
  length: [
    ['millimeters', 'mm', 'mm'],
    ['centimeters', 'cm', 'cm'],
    ['meters', 'm', 'm'],
    ['kilometers', 'km', 'km'],
    ['inches', '', 'inch'],
    ['feet', 'ft', 'foot'],
    ['yards', '', 'yard'],
    ['miles', 'mi', 'mile'],
    ['nautical miles', '', 'nautical mile'],
    ['light years', '', 'light-year'],
  ],
  area: [
    ['square meters', 'm (2|²)', 'square meter'],
    ['square kilometers', 'km (2|²)', 'square kilometer'],
    ['square feet', '', 'square foot'],
    ['square miles', '', 'square mile'],
    ['acres', '', 'acre'],
    ['hectares', '', 'hectare'],
  ],
  weight: [
    ['milligrams', 'mg', 'mg'],
    ['grams', 'g', 'g'],
    ['kilograms', 'kg', 'kg'],
    ['tonnes', '', 'tonne'],
    ['ounces', 'oz', 'oz'],
    ['pounds', 'lb[s]', 'lb'],
    ['stone', '', 'stone'],
    ['US tons', '', 'short ton'],
  ],
  volume: [
    ['milliliters', 'ml', 'ml'],
    ['centiliters', 'cl', 'cl'],
    ['deciliters', 'dl', 'dl'],
    ['liters', 'l', 'l'],
    ['cubic meters', 'm (3|³)', 'cubic meter'],
    ['teaspoons', '', 'teaspoon'],
    ['tablespoons', '', 'tablespoon'],
    ['fluid ounces', 'fl oz', 'tablespoon', { times: 2 }],
    ['cups', '', 'cup'],
    ['US pints', '', 'pint'],
    ['US quarts', '', 'quart'],
    ['US gallons', '', 'gallon'],
    ['imperial pints', '', 'imperial pint'],
    ['imperial gallons', '', 'imperial pint', { times: 8 }],
  ],
  temperature: [
    ['degrees Celsius', '', 'C'],
    ['degrees Fahrenheit', '', 'F'],
    ['kelvin', '', 'K'],
  ],
  speed: [
    ['miles per hour', 'mph|mi/h', 'mile', { per: 'hour' }],
    ['kilometers per hour', 'km/h|kmh', 'km', { per: 'hour' }],
    ['meters per second', 'm/s', 'm', { per: 'second' }],
    ['feet per second', 'ft/s', 'foot', { per: 'second' }],
    ['knots', '', 'nautical mile', { per: 'hour' }],
  ],
  time: [
    ['milliseconds', 'ms', 'ms'],
    ['seconds', 's', 'second'],
    ['minutes', 'min', 'minute'],
    ['hours', 'h', 'hour'],
    ['days', '', 'day'],
    ['weeks', '', 'week'],
    ['months', '', 'year', { times: 1 / 12 }],
    ['years', '', 'year'],
  ],
  data: [
    ['bits', '', 'bit'],
    ['bytes', '', 'byte'],
    ['megabits', 'mbit', 'megabit'],
    ['gigabits', 'gbit', 'gigabit'],
    ['kilobytes', 'kb', 'kilobyte'],
    ['megabytes', 'mb', 'megabyte'],
    ['gigabytes', 'gb', 'gigabyte'],
    ['terabytes', 'tb', 'terabyte'],
    ['kibibytes', 'kib', 'kibibyte'],
    ['mebibytes', 'mib', 'mebibyte'],
    ['gibibytes', 'gib', 'gibibyte'],
    ['tebibytes', 'tib', 'tebibyte'],
  ],
};

export const UNITS = new Map<string | undefined, Unit>(
  Object.entries(MEASURES).flatMap(([measure, entries]) =>
    entries.map(([id, symbols, base, extra]) => [id, { id, symbols, measure, base, times: 1, ...extra }] as const),
  ),
);

/** Both units, where known. Beside a volume, an ounce is a fluid ounce. */
export function unitsOf(...ids: (string | undefined)[]): (Unit | undefined)[] {
  const hasVolume = ids.some((id) => UNITS.get(id)?.measure === 'volume');
  return ids.map((id) => UNITS.get(hasVolume && id === 'ounces' ? 'fluid ounces' : id));
}
