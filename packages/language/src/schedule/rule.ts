import { type Cadence, SHORTEST_MONTH_DAYS } from '../dates/when.ts';
import type { Repeat } from './types.ts';

/** What an RFC 5545 recurrence rule says, for the rules that Sayso writes. */
export interface Pattern extends Cadence {
  /** The day on which a week starts, which matters when weeks are left out. Sunday is 0. */
  weekStart?: number;
  /** The last day as YYYY-MM-DD, or the last instant when the unit is the minute. */
  until?: string;
}

const FREQUENCIES = { minute: 'MINUTELY', day: 'DAILY', week: 'WEEKLY', month: 'MONTHLY', year: 'YEARLY' } as const;
const UNITS = Object.keys(FREQUENCIES) as Cadence['unit'][];
export const DAY_CODES = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];

/**
 * A rule leaves out a month that lacks its date. So the 30th is written as "the last of the 28th, 29th and 30th".
 * Only the latest date may be one that a month can lack.
 */
function monthDays(dates: number[]): { BYMONTHDAY: number[]; BYSETPOS?: number[] } {
  const [earlier, latest] = [dates.slice(0, -1), dates.at(-1) ?? 0];
  if (latest <= SHORTEST_MONTH_DAYS) return { BYMONTHDAY: dates };
  const fallbacks = [28, 29, 30, 31].filter((date) => date <= latest && !earlier.includes(date));
  return { BYMONTHDAY: [...earlier, ...fallbacks], BYSETPOS: [...earlier.map((_, index) => index + 1), -1] };
}

/** With one weekday, `nths` count that day. With several they count among them, as in "the last working day". */
function weekDays(weekdays: number[], nths?: number[]): { BYDAY: string[]; BYSETPOS?: number[] } {
  const codes = weekdays.map((weekday) => DAY_CODES[weekday] ?? '');
  return nths && codes.length === 1 ? { BYDAY: nths.map((nth) => `${nth}${codes}`) } : { BYDAY: codes, BYSETPOS: nths };
}

/** The value of an RRULE property. */
export function writeRule({ unit, every, weekdays, nths, dates, months, weekStart, until }: Pattern): string {
  const parts = {
    FREQ: FREQUENCIES[unit],
    INTERVAL: every,
    BYMONTH: months,
    ...(dates && monthDays(dates)),
    ...(weekdays && weekDays(weekdays, nths)),
    WKST: weekStart === undefined ? undefined : DAY_CODES[weekStart],
    UNTIL: until?.replace(/[-:]|\.\d+/g, ''),
  };
  return Object.entries(parts)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`))
    .join(';');
}

/** The reverse of `writeRule`. */
export function readRule(rule: string): Pattern {
  const parts = new URLSearchParams(rule.replaceAll(';', '&'));
  const numbers = (name: string): number[] | undefined => parts.get(name)?.split(',').map(Number);
  const [places, days] = [numbers('BYSETPOS'), numbers('BYMONTHDAY')];
  const codes = parts.get('BYDAY')?.split(',');
  const counted = codes?.flatMap((code) => Number.parseInt(code, 10) || []);
  const weekStart = parts.get('WKST');
  return {
    unit: UNITS.find((unit) => FREQUENCIES[unit] === parts.get('FREQ')) ?? 'day',
    every: Number(parts.get('INTERVAL') ?? 1),
    months: numbers('BYMONTH'),
    dates: days && places ? [...days.slice(0, places.length - 1), ...days.slice(-1)] : days,
    weekdays: codes && [...new Set(codes.map((code) => DAY_CODES.indexOf(code.slice(-2))))],
    nths: counted?.length ? counted : codes && places,
    weekStart: weekStart ? DAY_CODES.indexOf(weekStart) : undefined,
    until: parts
      .get('UNTIL')
      ?.replace(/^(....)(..)/, '$1-$2-')
      .replace(/T(..)(..)/, 'T$1:$2:'),
  };
}

/** The same rule with some of its parts changed. */
export const changedRule = (rule: string, changes: Partial<Pattern>): string =>
  writeRule({ ...readRule(rule), ...changes });

export const cadenceOf = (repeat: Repeat | null): Pattern | undefined =>
  repeat && 'rule' in repeat ? readRule(repeat.rule) : undefined;
