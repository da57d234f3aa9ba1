import { Temporal } from 'temporal-polyfill';

export type Day = Temporal.PlainDate;
export type Unit = 'day' | 'week' | 'month' | 'year';

/** Both ends are included. */
export interface Days {
  first: Day;
  last: Day;
}

/** Days, and the words of a text that name them. */
export interface Named {
  words: string;
  days: Days;
}

export const UNITS: Unit[] = ['day', 'week', 'month', 'year'];

const back = (day: Day, count: number, unit: Unit): Day => day.subtract({ [`${unit}s`]: count });
export const isAfter = (a: Day, b: Day): boolean => Temporal.PlainDate.compare(a, b) > 0;
export const span = (first: Day, count: number, unit: Unit): Days => ({
  first,
  last: back(first, -count, unit).subtract({ days: 1 }),
});

/** The calendar's day, week, month or year that lies `count` of them back. Weeks start on Monday. */
export function calendar(today: Day, count: number, unit: Unit): Days {
  const elapsed = { day: 1, week: today.dayOfWeek, month: today.day, year: today.dayOfYear }[unit] - 1;
  return span(back(today.subtract({ days: elapsed }), count, unit), 1, unit);
}

/** The days around the one that lies `count` units back, since "two months ago" is not meant exactly. */
export function ago(today: Day, count: number, unit: Unit, vagueness = 0): Days {
  const days = { day: count > 2 ? 1 : 0, week: 4, month: 16, year: 183 }[unit];
  return {
    first: back(today, count + vagueness, unit).subtract({ days }),
    last: back(today, count - vagueness, unit).add({ days }),
  };
}

export const lately = (today: Day, count: number, unit: Unit): Days => ({
  first: back(today, count, unit),
  last: today,
});

/** The latest such weekday before today. Sunday is 0. */
export function lastWeekday(today: Day, weekday: number): Day {
  return today.subtract({ days: (today.dayOfWeek - weekday + 7) % 7 || 7 });
}

/** Some months from the start of `month`: in the given year, or else the latest that have begun, or that are `over`. */
export function months(today: Day, wanted: { month: number; count: number; year?: number; over?: boolean }): Days {
  const inYear = (year: number): Days => span(new Temporal.PlainDate(year, wanted.month, 1), wanted.count, 'month');
  if (wanted.year) return inYear(wanted.year);
  const latest = [0, 1, 2].map((years) => inYear(today.year - years));
  return latest.find(({ first, last }) => (wanted.over ? isAfter(today, last) : !isAfter(first, today))) as Days;
}

/** A date: in the given year, or else the latest one. A day beyond the month's end is its last. */
export function date(today: Day, { month, day, year }: { month: number; day: number; year?: number }): Days {
  const inYear = (year: number): Day => Temporal.PlainDate.from({ year, month, day });
  return span(inYear(year ?? today.year - Number(isAfter(inYear(today.year), today))), 1, 'day');
}
