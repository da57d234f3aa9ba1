import { DAY_MS } from '#runtime/durations';
import { whole } from '../request.ts';

/** A day on the calendar, held as its midnight in UTC, where no clock change can disturb the arithmetic. */
export type Day = Date;

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
export const WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');
const ORDINALS = (
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth ' +
  'fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'
).split(' ');
const HOLIDAYS = new Map(
  Object.entries({
    christmas: 'december 25',
    'christmas eve': 'december 24',
    boxing: 'december 26',
    'new year': 'january 1',
    'new year eve': 'december 31',
    halloween: 'october 31',
    valentine: 'february 14',
  }),
);

/** What a clock in that zone shows, as the UTC fields of a date. */
export function wallClock(now: Date, timeZone: string): Date {
  return new Date(`${now.toLocaleString('sv-SE', { timeZone }).replace(' ', 'T')}Z`);
}

export function dayIn(now: Date, timeZone: string): Day {
  return new Date(wallClock(now, timeZone).setUTCHours(0, 0, 0, 0));
}

const addDays = (day: Day, count: number): Day => new Date(day.getTime() + count * DAY_MS);

/** A month after 31 January is the last day of February. */
function addMonths(day: Day, count: number): Day {
  const last = new Date(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + count + 1, 0));
  return addDays(last, Math.min(0, day.getUTCDate() - last.getUTCDate()));
}

function realDay(year: number, month: number, date: number): Day | undefined {
  const day = new Date(Date.UTC(year, month, date));
  return day.getUTCFullYear() === year && day.getUTCMonth() === month && day.getUTCDate() === date ? day : undefined;
}

const NEARBY: Record<string, number> = {
  today: 0,
  now: 0,
  tomorrow: 1,
  yesterday: -1,
  'day after tomorrow': 2,
  'day before yesterday': -2,
};
const OFFSET = whole('(?:in |after )?(-?\\d{1,5}|a) (day|week|month|year)s?(?: from (?:now|today)| time| (ago))?');
const WEEKDAY = whole(`(?:(this|next|last) )?(${WEEKDAYS.join('|')})`);
const MONTH = `(${MONTHS.flatMap((month) => [month, month.slice(0, 3)]).join('|')}|sept)`;
const DATE = `(\\d{1,2}(?:st|nd|rd|th)?|(?:[23]0 )?(?:${ORDINALS.join('|')})|thirtieth)`;
const MONTH_FIRST = whole(`${MONTH} (?:the )?${DATE}`);
const DATE_FIRST = whole(`${DATE} (?:of )?${MONTH}`);

function relativeDay(text: string, today: Day): Day | undefined {
  if (Object.hasOwn(NEARBY, text)) return addDays(today, NEARBY[text] ?? 0);

  const [, amount, unit, ago] = OFFSET.exec(text) ?? [];
  if (amount) {
    const count = (amount === 'a' ? 1 : Number(amount)) * (ago ? -1 : 1);
    if (unit === 'day' || unit === 'week') return addDays(today, count * (unit === 'week' ? 7 : 1));
    return addMonths(today, count * (unit === 'year' ? 12 : 1));
  }

  const [, which, weekday] = WEEKDAY.exec(text) ?? [];
  if (!weekday) return undefined;
  const ahead = (WEEKDAYS.indexOf(weekday) - today.getUTCDay() + 7) % 7;
  return addDays(today, which === 'last' ? ahead - 7 : which === 'next' ? ahead || 7 : ahead);
}

function dateOfMonth(text: string): number {
  if (text === 'thirtieth') return 30;
  return (Number.parseInt(text, 10) || 0) + ORDINALS.indexOf(text.split(' ').at(-1) ?? '') + 1;
}

function namedDay(text: string, today: Day, past: boolean): Day | undefined {
  const iso = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text);
  if (iso) return realDay(Number(iso[1]), Number(iso[2]) - 1, Number(iso[3]));

  const [, name = '', year, which] = /^(.*?)(?: (?:in )?(\d{4})| (last|this|next) year)?$/.exec(text) ?? [];
  const dayAndMonth = HOLIDAYS.get(name.replace(/(?<=year|valentine)'?s| day$/g, '')) ?? name;
  const [month, date] =
    MONTH_FIRST.exec(dayAndMonth)?.slice(1) ?? DATE_FIRST.exec(dayAndMonth)?.slice(1).reverse() ?? [];
  if (!month || !date) return undefined;

  const monthIndex = MONTHS.findIndex((full) => full.startsWith(month));
  const inYear = (number: number): Day | undefined => realDay(number, monthIndex, dateOfMonth(date));
  const thisYear = today.getUTCFullYear();
  if (year) return inYear(Number(year));
  if (which) return inYear(thisYear + ['last', 'this', 'next'].indexOf(which) - 1);
  // 29 February can be eight years away.
  const candidates = Array.from({ length: 9 }, (_, years) => inYear(thisYear + (past ? -years : years)));
  return candidates.find((day) => day && (past ? day <= today : day >= today));
}

/**
 * The day that `plainWords` name: "tomorrow", "in 5 days", "next friday", "march 3rd", "christmas", "2030-01-31".
 * A date with no year is the next one, or with `past` the latest.
 */
export function parseDay(words: string, { today, past = false }: { today: Day; past?: boolean }): Day | undefined {
  const text = words.replace(/^(?:on )?(?:the )?/, '');
  const day = relativeDay(text, today) ?? namedDay(text, today, past);
  return day && day.getUTCFullYear() >= 1600 && day.getUTCFullYear() <= 9999 ? day : undefined;
}
