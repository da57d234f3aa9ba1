import { parseDuration } from '../duration.ts';
import { plainWords } from '../request.ts';
import { oneLine } from '../sentence.ts';
import { WEEKDAYS } from './calendar.ts';
import { dayOfMonth, isDay } from './day.ts';

export interface Clock {
  /** From 0. It passes 23 for the small hours that end a day, as in "tonight at 1". */
  hour: number;
  minute: number;
  /** Set when the words do not say whether it is before or after noon. `hour` is then below 12. */
  eitherHalf?: boolean;
}

export interface Cadence {
  unit: 'minute' | 'day' | 'week' | 'month' | 'year';
  every: number;
  /** Sunday is 0. */
  weekdays?: number[];
}

/** What the user said about time, before any arithmetic. */
export interface When {
  inSeconds?: number;
  clock?: Clock;
  /** The words that are left, which should name a day. */
  day?: string;
  cadence?: Cadence;
}

const PART_HOURS: Record<string, number> = { morning: 9, afternoon: 15, evening: 18, night: 20 };
const PART = /\b(?:in the |at )?(morning|afternoon|evening|night)\b/;
const CLOCK = new RegExp(
  '(?<![^ ])(?<at>(?:at|by|around) (?:about |around )?)?' +
    '(?:(?:a )?(?<offset>half|quarter|\\d\\d?)(?: minutes)? (?<side>past|after|to) )?' +
    "(?<hour>\\d\\d?|noon|midday|midnight)(?:(?<mark>[:.]| oh? | |-|)(?<minute>[0-5]\\d|(?<= oh? )\\d))?(?<sharp> o'? ?clock| noon| midnight)?" +
    '(?: ?(?<half>[ap])m)?(?: sharp)?(?![^ ])',
  'g',
);
const DAY_NAME = `(?:${WEEKDAYS.join('|')})`;
const DAY_NAMES = `${DAY_NAME}s?(?: (?:and |to |through )?${DAY_NAME}s?){0,6}`;
const EVERY = '(?:every|each) (?:single )?(?:(?<count>other|\\d{1,3}) )?';
const ON_WEEKDAYS = new RegExp(
  `(?:${EVERY}(?:weeks? on )?|(?:on )?(?=\\w+(?:day|end)s\\b))(?<days>week ?days?|work ?days?|weekends?|${DAY_NAMES})\\b`,
);
const BY_UNIT = new RegExp(`(?:of )?${EVERY}(?<unit>day|week|month|year)s?\\b`);

function normalised(words: string): string {
  return oneLine(
    plainWords(words)
      .replace(/(?<![a-z])([ap])\.? ?m\b\.?/g, '$1m')
      .replace(/[,.]$/, ''),
  )
    .replace(/\beveryday\b|\bdaily\b/, 'every day')
    .replace(/\b(hour|week|month|year)ly\b/, 'every $1')
    .replace(/\b(every|each) (?=morning|afternoon|evening|night)/, 'every day ')
    .replace(/\b(day|weekday|weekend|\w+day) (morning|afternoon|evening|night)s\b/, '$1s $2')
    .replace(/\b((?:next|this) week) (?:on )?((?!today)\w+day)\b/, '$2 $1')
    .replace(/\btonight\b/, 'today night')
    .replace(/\bthis (?=morning|afternoon|evening)/, 'today ');
}

function clockOf(slots: Record<string, string | undefined>, part: string | undefined): Clock | undefined {
  const { offset, side, hour: written = '', minute = '0', half, sharp } = slots;
  const named = /noon|midday|midnight/.exec(written + (sharp ?? ''))?.[0];
  let hour = named ? (named === 'midnight' ? 24 : 12) : Number(written);
  if (!named && (hour > 23 || (half === 'a' && hour > 12))) return undefined;

  let eitherHalf = false;
  if (!named && hour >= 1 && hour <= 12 && (half || !written.startsWith('0'))) {
    hour %= 12;
    if (part === 'night' && hour < 5 && half !== 'p') hour += 24;
    else if (half ? half === 'p' : part && part !== 'morning') hour += 12;
    else eitherHalf = !half && !part;
  }
  const shift = offset === 'half' ? 30 : offset === 'quarter' ? 15 : Number(offset ?? 0);
  if (shift > 59) return undefined;
  const total = hour * 60 + Number(minute) + (side === 'to' ? -shift : shift);
  const minutes = total < 0 ? total + (eitherHalf ? 720 : 1440) : total;
  return { hour: Math.floor(minutes / 60), minute: minutes % 60, eitherHalf };
}

function takeClock(text: string): { clock?: Clock; rest: string } | undefined {
  const part = PART.exec(text)?.[1];
  const rest = oneLine(text.replace(PART, ''));
  const isATime = ({ groups = {} }: RegExpMatchArray): boolean =>
    Boolean(groups.at || groups.half || groups.sharp || groups.mark === ':' || /past/.test(groups.side ?? '')) ||
    /^[nm]/.test(groups.hour ?? '');
  const match = [...rest.matchAll(CLOCK)].find(isATime);
  if (!match) return { clock: part ? { hour: PART_HOURS[part] ?? 0, minute: 0 } : undefined, rest };
  const clock = clockOf(match.groups ?? {}, part);
  return clock && { clock, rest: oneLine(rest.slice(0, match.index) + rest.slice(match.index + match[0].length)) };
}

function weekdaysIn(days: string): number[] {
  if (days.startsWith('weekend')) return [0, 6];
  if (/^w(?:ee|or)k/.test(days)) return [1, 2, 3, 4, 5];
  const found = new Set<number>();
  let last = 0;
  for (const [, range, name = ''] of days.matchAll(new RegExp(`(to |through )?(${DAY_NAME})`, 'g'))) {
    const day = WEEKDAYS.indexOf(name);
    for (let between = last; range && between !== day; between = (between + 1) % 7) found.add(between);
    found.add(day);
    last = day;
  }
  return [...found].sort();
}

function takeCadence(text: string): { cadence?: Cadence; rest: string } {
  const match = ON_WEEKDAYS.exec(text) ?? BY_UNIT.exec(text);
  if (!match) return { rest: text };
  const { count = '1', days, unit = 'week' } = match.groups ?? {};
  const every = count === 'other' ? 2 : Number(count);
  if (every < 1) return { rest: text };
  const cadence = { unit: unit as Cadence['unit'], every, weekdays: days ? weekdaysIn(days) : undefined };
  return { cadence, rest: oneLine(text.replace(match[0], '')).replace(/^(?:starting|from) (?:from )?/, '') };
}

/** Splits words about time into a delay, a time of day, a repeat and a day. Whether `day` names a day is for the caller to find out. */
export function readWhen(words: string): When | undefined {
  const text = normalised(words);
  const length = /^(?:(?:in|after) (?:about |another )?(.+?)(?:'? time)?|(.+) from now)$/.exec(text);
  // Days are counted on the calendar, because one that has a clock change is not 24 hours long.
  const inSeconds = /days?$/.test(text) ? undefined : parseDuration(length?.[1] ?? length?.[2] ?? '');
  if (inSeconds !== undefined) return { inSeconds };

  const interval = /^(?:every|each) (?!.*day)(.+)$/.exec(text)?.[1]?.replace(/^half /, 'half an ') ?? '';
  const everySeconds = parseDuration(interval) ?? parseDuration(`1 ${interval}`);
  if (everySeconds !== undefined) return { cadence: { unit: 'minute', every: everySeconds / 60 } };

  const timed = takeClock(text);
  if (!timed) return undefined;
  const { cadence, rest } = takeCadence(timed.rest);
  return timed.clock || cadence || rest ? { clock: timed.clock, cadence, day: rest || undefined } : undefined;
}

/** Like `readWhen`, but only if any words left over name a day that `parseDay` or `dayOfMonth` knows. */
export function everydayWhen(words: string): When | undefined {
  const when = readWhen(words);
  const day = when?.day;
  if (!day) return when;
  return day !== 'now' && (dayOfMonth(day) || isDay(day)) ? when : undefined;
}

/** For words that are known to be about time, adds the "at" or "in" that "seven" and "ten minutes" leave out. */
export function asWhen(words: string): string | undefined {
  return [words, `at ${words}`, `in ${words}`].find((candidate) => everydayWhen(candidate));
}
