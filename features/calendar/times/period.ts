import { addDays, addMonths, type Day, dayIn } from '#language/dates/calendar';
import { type Clock, type DayPart, halvesOf, minutesOf } from '#language/dates/clock';
import { instantOn } from '#language/dates/zones';
import { daysNamed } from '#language/schedule/days';
import { decline } from '#language/schedule/replies';
import { readings } from '#language/schedule/times';
import type { Listener, Span } from '#language/schedule/types';
import { DAY_MS } from '#runtime/durations';
import type { Times } from './read.ts';

const MAX_DAYS = 366;
/** The hours that a part of the day has in a calendar. */
const PARTS: Record<DayPart, [number, number]> = {
  early: [0, 12],
  morning: [0, 12],
  forenoon: [0, 12],
  noon: [12, 14],
  afternoon: [12, 18],
  evening: [17, 24],
  night: [17, 24],
};

/** The time that a question is about. */
export interface Period {
  days: Day[];
  /** One for each day, in order. A moment is a minute long. */
  spans: Span[];
  part?: DayPart;
  /** Whether it names a moment, or hours from one time to another. */
  clock?: 'at' | 'between';
}

/** The last day that the words allow, for something that begins on `first`. */
async function lastDay({ until, lasting }: Times, first: Day, listener: Listener): Promise<Day> {
  const isCounted = until && (until.days !== undefined || until.stretch);
  if (until) return (await daysNamed(until, listener, isCounted ? undefined : first)).at(-1) as Day;
  if (!lasting || lasting.unit === 'minute') return first;
  const { unit, count } = lasting;
  if (unit === 'day' || unit === 'week') return addDays(first, count * (unit === 'week' ? 7 : 1) - 1);
  return addDays(addMonths(first, count * (unit === 'year' ? 12 : 1)), -1);
}

export async function daysIn(times: Times, listener: Listener): Promise<Day[]> {
  const names = times.from ? [times.from] : (times.days ?? [{}]);
  const named = (await Promise.all(names.map((name) => daysNamed(name, listener)))).flat().sort((a, b) => +a - +b);
  const first = named[0] as Day;
  const count = (+(await lastDay(times, first, listener)) - +first) / DAY_MS + 1;
  if (!(count <= MAX_DAYS && count > 0)) decline(listener, 'unknown_time');
  return count > 1 ? Array.from({ length: count }, (_, step) => addDays(first, step)) : named;
}

/** The first time that an end may mean after a start. It may be in the next day. */
export const endAfter = (start: Clock, end: Clock): Clock =>
  [...halvesOf(end), { hour: end.hour + 24, minute: end.minute }].find((one) => minutesOf(one) > minutesOf(start)) ??
  end;

export async function periodOf(times: Times, listener: Listener): Promise<Period> {
  const { now, timeZone } = listener;
  const { inSeconds, lasting, part, untilClock } = times;
  if (times.cadence || times.bySeconds !== undefined) decline(listener, 'unknown_time');
  const [said] = times.clocks ?? [];
  const lengthMs = lasting?.unit === 'minute' ? lasting.count * 60_000 : undefined;
  if (inSeconds !== undefined || (lengthMs && !said && !times.days)) {
    const from = now.getTime() + (inSeconds ?? 0) * 1000;
    const spans = [{ from, until: from + (lengthMs ?? 60_000) }];
    return { days: [dayIn(new Date(from), timeZone)], spans, clock: lengthMs ? 'between' : 'at' };
  }
  const named = await daysIn(times, listener);
  // Of "this week", the days that have gone are not meant.
  const coming = named.filter((day) => day >= dayIn(now, timeZone));
  const days = coming.length > 0 ? coming : named;
  const [first, last] = part ? PARTS[part] : [0, 24];
  const start = said ? (readings(said, listener)[0] as Clock) : { hour: first, minute: 0 };
  const end = untilClock ? endAfter(said ? start : { hour: 7, minute: 0 }, untilClock) : { hour: last, minute: 0 };
  const spans = days.map((day) => {
    const from = +instantOn(day, start, timeZone);
    return { from, until: said && !untilClock ? from + (lengthMs ?? 60_000) : +instantOn(day, end, timeZone) };
  });
  return { days, spans, part, clock: untilClock || (said && lengthMs) ? 'between' : said && 'at' };
}
