import { DAY_MS } from '#runtime/durations';

// Every request may need this module, so it does without Temporal, whose polyfill is slow to load.

/** A day on the calendar, held as its midnight in UTC, where no clock change can disturb the arithmetic. */
export type Day = Date;

export const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

/** What a clock in that zone shows, as the UTC fields of a date. */
export function wallClock(now: Date, timeZone: string): Date {
  return new Date(`${now.toLocaleString('sv-SE', { timeZone }).replace(' ', 'T')}Z`);
}

const dayFormats = new Map<string, Intl.DateTimeFormat>();

/** As YYYY-MM-DD, which is how Swedish writes a date. */
export function isoDayIn(now: Date, timeZone: string): string {
  const format = dayFormats.get(timeZone) ?? new Intl.DateTimeFormat('sv', { timeZone });
  dayFormats.set(timeZone, format);
  return format.format(now);
}

export const dayIn = (now: Date, timeZone: string): Day => new Date(isoDayIn(now, timeZone));

export const addDays = (day: Day, count: number): Day => new Date(day.getTime() + count * DAY_MS);

/** A month after 31 January is the last day of February. */
export function addMonths(day: Day, count: number): Day {
  const last = new Date(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + count + 1, 0));
  return addDays(last, Math.min(0, day.getUTCDate() - last.getUTCDate()));
}

/** As YYYY-MM-DD. */
export const isoDay = (day: Day): string => day.toISOString().slice(0, 10);
