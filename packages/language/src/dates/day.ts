import { ORDINALS } from '../numbers.ts';
import { whole } from '../request.ts';
import { addDays, addMonths, type Day, MONTH_NAMES, monthNumber, realDay, WEEKDAYS } from './calendar.ts';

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
const MONTH = `(${MONTH_NAMES}|sept)`;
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
  if (iso) return realDay(Number(iso[1]), Number(iso[2]), Number(iso[3]));

  const [, name = '', year, which] = /^(.*?)(?: (?:in )?(\d{4})| (last|this|next) year)?$/.exec(text) ?? [];
  const dayAndMonth = HOLIDAYS.get(name.replace(/(?<=year|valentine)'?s| day$/g, '')) ?? name;
  const [month, date] =
    MONTH_FIRST.exec(dayAndMonth)?.slice(1) ?? DATE_FIRST.exec(dayAndMonth)?.slice(1).reverse() ?? [];
  if (!month || !date) return undefined;

  const inYear = (number: number): Day | undefined => realDay(number, monthNumber(month), dateOfMonth(date));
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

const ANY_DAY = new Date(Date.UTC(2000, 0, 1));

export const isDay = (words: string): boolean => parseDay(words, { today: ANY_DAY }) !== undefined;

/** The date in "on the 15th" or "the first". */
export function dayOfMonth(day: string): number | undefined {
  const date = /^(?:on )?the (.+)$/.exec(day.replace(/ of the month$/, ''))?.[1];
  return date && !/^\d+$/.test(date) ? parseDay(`january ${date} 2000`, { today: ANY_DAY })?.getUTCDate() : undefined;
}
