import { addDays, addMonths, type Day } from './calendar.ts';
import type { Holiday, Whereabouts } from './holidays.ts';

/** What words say about a day, before any arithmetic. With no field it is today. */
export interface DayName extends Partial<Holiday> {
  /** Added to the day that the other fields name: "tomorrow", "a week from Friday", "two days before Easter". */
  days?: number;
  months?: number;
  /** Sunday is 0. */
  weekday?: number;
  /** 1 for "next Friday", and -1 for "last Friday". */
  turn?: number;
  /** Which such weekday of the month, or with `workday` which of its days from Monday to Friday. The last is -1. */
  nth?: number;
  workday?: boolean;
  /** The day of the month. The last is -1. */
  date?: number;
  /** January is 1. */
  month?: number;
  year?: number;
  /** 0 for "this week", 1 for "next week". Weeks start on Monday. */
  weeksAhead?: number;
  monthsAhead?: number;
  yearsAhead?: number;
  /** Set when the words name several days in a row. */
  stretch?: 'weekend' | 'week' | 'month';
}

export interface Viewpoint extends Whereabouts {
  today: Day;
  /** A day that comes round again is the latest one, and not the next. */
  past?: boolean;
}

/** 29 February can be eight years away. */
const MAX_YEARS_TO_RECUR = 8;

const daysUntil = (weekday: number, from: Day): number => (weekday - from.getUTCDay() + 7) % 7;
export const mondayOf = (day: Day): Day => addDays(day, -((day.getUTCDay() + 6) % 7));
const firstOfMonth = (day: Day): Day => addDays(day, 1 - day.getUTCDate());

const run = (first: Day, length: number): Day[] => Array.from({ length }, (_, index) => addDays(first, index));
const monthOf = (day: Day): Day[] =>
  run(firstOfMonth(day), 31).filter((one) => one.getUTCMonth() === day.getUTCMonth());

function inMonth({ date = 1, nth, weekday, workday }: DayName, first: Day): Day | undefined {
  const counts = (day: Day): boolean => !nth || (workday ? day.getUTCDay() % 6 > 0 : day.getUTCDay() === weekday);
  const place = nth ?? date;
  return monthOf(first)
    .filter(counts)
    .at(place < 0 ? place : place - 1);
}

/** The days that a date or a holiday may be, the nearest first. There is only one when the words say which. */
async function candidates(name: DayName, viewpoint: Viewpoint): Promise<(Day | undefined)[]> {
  const { today, past } = viewpoint;
  const { holiday, month, monthsAhead, yearsAhead } = name;
  const steps = (count: number): number[] => Array.from({ length: count + 1 }, (_, step) => (past ? -step : step));
  const year = name.year ?? (yearsAhead === undefined ? undefined : today.getUTCFullYear() + yearsAhead);
  const years = (count: number): number[] =>
    year === undefined ? steps(count).map((step) => today.getUTCFullYear() + step) : [year];
  if (holiday) {
    const { holidayIn } = await import('./holidays.ts');
    return years(1).map((one) => holidayIn(one, { ...name, holiday }, viewpoint));
  }
  if (month) return years(MAX_YEARS_TO_RECUR).map((one) => inMonth(name, new Date(Date.UTC(one, month - 1))));
  const months = monthsAhead === undefined ? steps(4) : [monthsAhead];
  return months.map((count) => inMonth(name, addMonths(firstOfMonth(today), count)));
}

function weekdayNamed(weekday: number, { turn, weeksAhead }: DayName, { today, past }: Viewpoint): Day {
  if (weeksAhead !== undefined) return addDays(mondayOf(today), 7 * weeksAhead + ((weekday + 6) % 7));
  const ahead = daysUntil(weekday, today);
  if (turn) return addDays(today, turn < 0 ? ahead - 7 : ahead || 7);
  return addDays(today, past && ahead ? ahead - 7 : ahead);
}

async function resolve(name: DayName, viewpoint: Viewpoint): Promise<Day | undefined> {
  const { days = 0, months = 0, weekday } = name;
  const { today, past } = viewpoint;
  const shifted = (day: Day): Day => addDays(addMonths(day, months), days);
  if (!(name.holiday ?? name.date ?? name.nth ?? name.month)) {
    return shifted(weekday === undefined ? today : weekdayNamed(weekday, name, viewpoint));
  }
  const all = await candidates(name, viewpoint);
  const day = all.find((one) => one && (all.length === 1 || (past ? shifted(one) <= today : shifted(one) >= today)));
  return day && (weekday === undefined || weekday === day.getUTCDay()) ? shifted(day) : undefined;
}

/**
 * The one day that was named. It is undefined for a stretch of days, for a date that the calendar lacks or that falls
 * on another weekday than was said, and for a holiday that depends on a country which is not known.
 */
export async function dayOf(name: DayName, viewpoint: Viewpoint): Promise<Day | undefined> {
  const day = name.stretch ? undefined : await resolve(name, viewpoint);
  return day && day.getUTCFullYear() >= 1600 && day.getUTCFullYear() <= 9999 ? day : undefined;
}

/** Every day that was named, in order: one, or those of a weekend, a week or a month. Some may have passed. */
export async function daysOf(name: DayName, viewpoint: Viewpoint): Promise<Day[]> {
  const { stretch, weeksAhead = 0, monthsAhead = 0 } = name;
  const monday = addDays(mondayOf(viewpoint.today), 7 * weeksAhead);
  if (stretch === 'week') return run(monday, 7);
  if (stretch === 'weekend') return run(addDays(monday, 5), 2);
  const day =
    stretch === 'month' && !name.month
      ? addMonths(viewpoint.today, monthsAhead)
      : await dayOf(stretch ? { ...name, stretch: undefined, date: -1 } : name, viewpoint);
  if (!day || !stretch) return day ? [day] : [];
  return monthOf(day);
}

/** Whether it has these fields and no others. A holiday's country does not count. */
export function saysOnly({ country, usualCountry, ...name }: DayName, ...fields: (keyof DayName)[]): boolean {
  const said = Object.entries(name).filter(([, value]) => value !== undefined);
  return said.length === fields.length && said.every(([field]) => fields.includes(field as keyof DayName));
}

/** Only a weekday was said, so it may be today or a week from today. */
export const isBareWeekday = (name: DayName): boolean => saysOnly(name, 'weekday');
