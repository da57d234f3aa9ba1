import { CARDINALS } from '../../numbers.ts';
import { MONTH_NAMES, monthNumber, WEEKDAYS } from '../calendar.ts';
import {
  ago,
  calendar,
  type Day,
  type Days,
  date,
  lastWeekday,
  lately,
  months,
  type Named,
  span,
  type Unit,
} from './days.ts';

const NUMBERS = CARDINALS.slice(1, 13);
const SEASON_STARTS: Record<string, number> = { spring: 3, summer: 6, autumn: 9, fall: 9, winter: 12 };
const SOUTHERN =
  /^(?:Australia|Antarctica|America\/Argentina)\/|\/(?:Auckland|Chatham|Santiago|Buenos_Aires|Montevideo|Asuncion|Sao_Paulo|La_Paz|Lima|Johannesburg|Windhoek|Maputo|Harare)$/;

const PARTS: Record<string, string> = {
  COUNT: `(?<count>\\d{1,3}|an?|(?:a )?couple(?: of)?|(?:a )?few|several|${NUMBERS.join('|')})`,
  UNIT: '(?<unit>day|week|month|year)s?',
  MONTH: `(?<month>${MONTH_NAMES})`,
  WEEKDAY: `(?<weekday>${WEEKDAYS.join('|')})`,
  SEASON: `(?<season>${Object.keys(SEASON_STARTS).join('|')})`,
  DATE: '(?<day>0?[1-9]|[12]\\d|3[01])(?:st|nd|rd|th)?',
  YEAR: '(?<year>(?:19|20)\\d\\d|last year|this year)',
};

interface Match {
  today: Day;
  count: number;
  /** "A few" may be one more or one less. */
  vagueness: number;
  unit: Unit;
  month: number;
  day: number;
  year?: number;
  weekday: number;
  /** The month that the season starts in, where the user lives. */
  season: number;
  isLast: boolean;
}

const season = (m: Match): Days => months(m.today, { month: m.season, count: 3, year: m.year, over: m.isLast });
const month = (m: Match): Days => months(m.today, { month: m.month, count: 1, year: m.year, over: m.isLast });
const onDate = (m: Match): Days => date(m.today, m);

/** The first that matches counts, so the more exact ones come first. */
const RULES = (
  [
    ['(?<year>\\d{4})-(?<month>0[1-9]|1[0-2])-DATE', onDate],
    ['MONTH (?:the )?DATE(?:,? YEAR)?', onDate],
    ['DATE (?:of )?MONTH(?:,? YEAR)?', onDate],
    ['MONTH,? (?:of )?YEAR', month],
    ['(?:in|during|last|this|this past|early|late|mid) MONTH', month],
    ['SEASON (?:of )?YEAR', season],
    ['(?:last|this|this past|in|(?:in|over|during) the) SEASON', season],
    ['COUNT UNIT (?:ago|back)', (m) => ago(m.today, m.count, m.unit, m.vagueness)],
    ['(?:last|past) COUNT UNIT', (m) => lately(m.today, m.count + m.vagueness, m.unit)],
    ['(?:the last|past) UNIT(?! of)', (m) => lately(m.today, 1, m.unit)],
    ['(?:the )?UNIT before (?:yesterday|last)', (m) => calendar(m.today, 2, m.unit)],
    ['(?:last|past|on) WEEKDAY', (m) => span(lastWeekday(m.today, m.weekday), 1, 'day')],
    ['(?:last|past|(?:over|at|on) the) weekend', (m) => span(lastWeekday(m.today, 0).subtract({ days: 1 }), 2, 'day')],
    ['yesterday(?: morning| afternoon| evening)?|last night', (m) => calendar(m.today, 1, 'day')],
    ['(?<!the )last UNIT', (m) => calendar(m.today, 1, m.unit)],
    ['this UNIT', (m) => calendar(m.today, 0, m.unit)],
    ['(?:earlier )?today|this (?:morning|afternoon)', (m) => calendar(m.today, 0, 'day')],
    ['the other day', (m) => lately(m.today, 1, 'week')],
    ['(?:in|during) YEAR', (m) => months(m.today, { month: 1, count: 12, year: m.year })],
  ] satisfies [string, (match: Match) => Days][]
).map(([pattern, days]) => {
  const source = pattern.replace(/[A-Z]{4,}/g, (part) => PARTS[part] as string);
  return { pattern: new RegExp(`\\b(?:${source})\\b`), days };
});

/** "What's on today?" and "remind me on Friday" look ahead, so such words need a verb in the past. */
const MAY_LOOK_AHEAD = /^(?:today|this (?!past)|on |in [a-z]|at the|over the)/;
const PAST_TENSE =
  /\b(?:did|was|were|had|said|told|went|got|made|bought|saw|met|spent|have i|i've|i have|(?!need)\w{2,}ed)\b/;

function countOf(words = '1'): number {
  if (/few|several/.test(words)) return 3;
  if (words.includes('couple')) return 2;
  return /\d/.test(words) ? Number(words) : NUMBERS.indexOf(words) + 1 || 1;
}

/** The days that a lower-case English text names. */
export function englishDays(text: string, today: Day, timeZone: string): Named | undefined {
  for (const { pattern, days } of RULES) {
    const found = pattern.exec(text);
    if (!found || (MAY_LOOK_AHEAD.test(found[0]) && !PAST_TENSE.test(text))) continue;
    const { count, unit, month = '', day, year, weekday = '', season = '' } = found.groups ?? {};
    const match: Match = {
      today,
      count: countOf(count),
      vagueness: Number(/few|several|couple/.test(count ?? '')),
      unit: unit as Unit,
      month: Number(month) || monthNumber(month),
      day: Number(day),
      year: year ? Number(year) || today.year - Number(year === 'last year') : undefined,
      weekday: WEEKDAYS.indexOf(weekday),
      season: (((SEASON_STARTS[season] ?? 1) + (SOUTHERN.test(timeZone) ? 5 : 11)) % 12) + 1,
      isLast: /^last|past/.test(found[0]),
    };
    return { words: found[0], days: days(match) };
  }
  return undefined;
}
