import { strict } from 'chrono-node/en';
import { Temporal } from 'temporal-polyfill';
import { instantOf } from './zones.ts';

const YEAR_FIRST =
  /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:(?:t|[ ,]+)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?)? ?(z|utc|gmt)? ?(?:([+-])(\d\d):?(\d\d)?)?$/i;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})/;
/** A smaller number is seconds and a larger one milliseconds. As seconds this is the year 5138, and as milliseconds 1973. */
const MAX_SECONDS = 1e11;
const [EARLIEST_MS, LATEST_MS] = [Date.UTC(1900, 0), Date.UTC(3000, 0)];

type Fields = [year: number, month: number, day: number, hour: number, minute: number, second: number, ms: number];

/** Throws for a day or a time that the calendar lacks. `zone` is a time zone, or minutes east of Greenwich. */
function moment(fields: Fields, zone: string | number): number {
  const local = new Temporal.PlainDateTime(...fields);
  if (typeof zone === 'string') return instantOf(local, zone).getTime();
  return Date.UTC(local.year, local.month - 1, local.day, ...(fields.slice(3) as number[])) - zone * 60_000;
}

/** Puts the year first, unless day and month could be either way round. Dates with dots start with the day. */
function reordered(whole: string, first: string, separator: string, second: string, year: string): string {
  if (separator === '.' || Number(first) > 12 || Number(first) === Number(second)) return `${year}-${second}-${first}`;
  if (Number(second) > 12) return `${year}-${first}-${second}`;
  throw new RangeError(`${whole} is ambiguous`);
}

function epochMs(value: string | number, timeZone: string): number {
  if (typeof value === 'number') return value < MAX_SECONDS ? value * 1000 : value;
  const text = value
    .replace(/ ?\([^()]{0,60}\)|\[[^[\]]{0,60}\]/g, '')
    .trim()
    .replace(YEAR_LAST, reordered);
  if (/^\d{9,13}(\.\d+)?$/.test(text)) return epochMs(Number(text), timeZone);

  const plain = YEAR_FIRST.exec(text.replace(/^(\d{4})(\d\d)(\d\d)(?:(t\d\d)(\d\d)(\d\d))?/i, expanded));
  if (plain) {
    const [fraction = '0', utc, sign, hours = 0, minutes = 0] = plain.slice(7);
    const fields = [...plain.slice(1, 7).map((part) => Number(part ?? 0)), Number(fraction.padEnd(3, '0').slice(0, 3))];
    const offset = (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
    return moment(fields as Fields, utc || sign ? offset : timeZone);
  }

  const [found] = strict.parse(text);
  // Part of a date, or one with a time that was not understood, is no date.
  if (!found?.start.isCertain('year') || !found.start.isCertain('day') || /\d/.test(text.replace(found.text, ''))) {
    return Number.NaN;
  }
  const fields = (['year', 'month', 'day', 'hour', 'minute', 'second', 'millisecond'] as const).map((part) =>
    found.start.isCertain(part) ? found.start.get(part) : 0,
  );
  return moment(fields as Fields, found.start.get('timezoneOffset') ?? timeZone);
}

/** Adds the separators that ISO 8601's basic format leaves out. */
function expanded(
  _: string,
  year: string,
  month: string,
  day: string,
  hour?: string,
  minute?: string,
  second?: string,
) {
  return `${year}-${month}-${day}${hour ? `${hour}:${minute}:${second}` : ''}`;
}

/** A date as programs and people write it. One that names no zone is in `timeZone`. */
export function parseDate(value: string | number, timeZone: string): Date | undefined {
  try {
    const ms = Math.round(epochMs(typeof value === 'string' ? value.slice(0, 200) : value, timeZone));
    return ms >= EARLIEST_MS && ms < LATEST_MS ? new Date(ms) : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
