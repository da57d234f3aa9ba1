const DAY_MS = 86_400_000;
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** A day is its distance from 1 January 1970, so that no clock change can disturb a streak. */
export const dayOf = (date: string): number => Date.parse(date) / DAY_MS;
export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

const sinceMonday = (day: number): number => (new Date(day * DAY_MS).getUTCDay() + 6) % 7;
export const mondayOf = (day: number): number => day - sinceMonday(day);
export const weekdayOf = (day: number): string => WEEKDAYS[sinceMonday(day)] ?? '';

export function shortDate(day: number): string {
  const date = new Date(day * DAY_MS);
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]}`;
}

/** The run of days up to today, or up to yesterday while today can still be done. */
export function streakOf(days: number[], today: number): number {
  const done = new Set(days);
  const last = done.has(today) ? today : today - 1;
  let length = 0;
  while (done.has(last - length)) length++;
  return length;
}
