import { DAY_MS } from '#runtime/durations';
import { dayIn, wallClock } from '../dates/calendar.ts';
import { type Clock, minutesOf } from '../dates/clock.ts';
import { sayCalendar, sayNearDay } from '../dates/say.ts';
import { WORKDAYS } from '../dates/when.ts';
import { list, sayLength, tell } from './replies.ts';
import { type Pattern, readRule } from './rule.ts';
import { isWithin } from './span.ts';
import { clockAtInstant, clockIn } from './times.ts';
import type { Listener, Repeat, Rule, Schedule } from './types.ts';

/** This many times of day at even steps are said as a range. */
const MIN_RANGE = 5;
/** A Sunday, in a year that has every date. */
const SAMPLE = { year: 2012, sunday: 1 };

export function sayClock({ hour: said, minute }: Clock, listener: Listener): string {
  const hour = said % 24;
  const mm = String(minute).padStart(2, '0');
  return tell(listener, 'clock', { hour, hour12: hour % 12 || 12, minute, mm, isMorning: hour < 12 });
}

const sayAt = (clocks: Clock[], listener: Listener): string =>
  tell(listener, 'at', {
    clocks: list(
      clocks.map((clock) => sayClock(clock, listener)),
      listener,
    ),
  });

/** With its year, if that is not this one. */
export function sayDate(wall: Date, { now, timeZone, language }: Listener): string {
  const year = wall.getUTCFullYear() === dayIn(now, timeZone).getUTCFullYear() ? undefined : 'numeric';
  return sayCalendar(wall, language, { weekday: 'long', month: 'long', day: 'numeric', year });
}

export function sayDay(at: Date, listener: Listener): string {
  const { now, timeZone, language } = listener;
  const day = dayIn(at, timeZone);
  const ahead = (day.getTime() - dayIn(now, timeZone).getTime()) / DAY_MS;
  return Math.abs(ahead) <= 1
    ? sayNearDay(ahead, language)
    : tell(listener, 'on_day', { date: sayDate(day, listener) });
}

/** "tomorrow at 9 am", "on Friday, March 5 at 6:30 pm". */
export function sayInstant(at: Date, listener: Listener): string {
  const clock = clockAtInstant(at, listener.timeZone);
  return tell(listener, 'instant', { day: sayDay(at, listener), at: sayAt([clock], listener) });
}

const sayInterval = (minutes: number, listener: Listener): string =>
  tell(listener, 'interval', { minutes, duration: sayLength(minutes * 60, listener) });

function sayTimes(times: string[], listener: Listener): string {
  const clocks = times.map(clockIn);
  const minutes = clocks.map(minutesOf);
  const [step, another] = new Set(minutes.slice(1).map((at, index) => at - (minutes[index] ?? 0)));
  if (!step || another || clocks.length < MIN_RANGE) return sayAt(clocks, listener);
  const [first, last] = [clocks[0], clocks.at(-1)].map((clock) => sayClock(clock as Clock, listener));
  return tell(listener, 'between', { interval: sayInterval(step, listener), first, last });
}

export function sayDays(
  { unit, every: count, weekdays = [], nths, dates, months }: Pattern,
  listener: Listener,
): string {
  const named = (month: number, date: number, fields: Intl.DateTimeFormatOptions): string =>
    sayCalendar(new Date(Date.UTC(SAMPLE.year, month - 1, date)), listener.language, fields);
  const every = tell(listener, 'every', { unit, every: count });
  const areWorkdays = weekdays.join() === WORKDAYS.join();
  const days = list(
    weekdays.map((weekday) => named(1, SAMPLE.sunday + weekday, { weekday: 'long' })),
    listener,
  );
  const [month] = months ?? [];
  const inMonth = (said: string): string =>
    month ? tell(listener, 'of_month', { days: said, month: named(month, 1, { month: 'long' }) }) : said;

  if (nths) {
    const places = list(
      nths.map((nth) => tell(listener, 'nth', { nth })),
      listener,
    );
    return inMonth(
      tell(listener, 'on_nth', { every, nths: places, day: areWorkdays ? tell(listener, 'workday') : days }),
    );
  }
  if (month && dates?.length === 1 && dates[0] !== -1) {
    return tell(listener, 'on_date_of_year', {
      every,
      date: named(month, dates[0] ?? 1, { month: 'long', day: 'numeric' }),
    });
  }
  if (dates) {
    const all = list(
      dates.map((date) => tell(listener, 'date', { date, isLast: date < 0 })),
      listener,
    );
    return inMonth(tell(listener, 'on_dates', { every, dates: all }));
  }
  if (unit !== 'week') return every;
  return count > 1
    ? tell(listener, 'on_weekdays', { every, days })
    : tell(listener, areWorkdays ? 'every_workday' : 'every_weekday', { days });
}

function sayRule({ rule, times }: Rule, timeZone: string, listener: Listener): string {
  const pattern = readRule(rule);
  const { every, until } = pattern;
  const local = times
    ? tell(listener, 'instant', { day: sayDays(pattern, listener), at: sayTimes(times, listener) })
    : sayInterval(every, listener);
  const schedule =
    times && timeZone !== listener.timeZone ? tell(listener, 'in_zone', { schedule: local, zone: timeZone }) : local;
  if (!until) return schedule;
  const end = new Date(until);
  if (times) return tell(listener, 'until_day', { schedule, date: sayDate(end, listener) });
  const at = sayAt([clockAtInstant(end, listener.timeZone)], listener);
  return tell(listener, 'until_clock', { schedule, date: sayDate(wallClock(end, listener.timeZone), listener), at });
}

function sayRepeat(repeat: Repeat, { dueAt, timeZone }: Schedule, listener: Listener): string {
  const skips = (repeat.skips ?? []).filter(({ until }) => until > listener.now.getTime());
  if ('instants' in repeat) {
    const left = repeat.instants
      .map((at) => new Date(at))
      .filter((at) => at >= dueAt && !skips.some((span) => isWithin(at, span)));
    return list(
      left.map((at) => sayInstant(at, listener)),
      listener,
    );
  }
  const schedule = sayRule(repeat, timeZone, listener);
  const days = skips.map(({ from, until }) => (until - from > 1 ? sayDay : sayInstant)(new Date(from), listener));
  return days.length > 0 ? tell(listener, 'except', { schedule, days: list(days, listener) }) : schedule;
}

/** A schedule as it was set, with its zone if the listener is now in another. */
export function saySchedule(schedule: Schedule, listener: Listener): string {
  return schedule.repeat ? sayRepeat(schedule.repeat, schedule, listener) : sayInstant(schedule.dueAt, listener);
}

/** A schedule that was just worked out, in full, so that a misunderstanding shows. */
export function readBack(schedule: Schedule, listener: Listener): string {
  const said = saySchedule(schedule, listener);
  if (!schedule.repeat || 'instants' in schedule.repeat) return said;
  return tell(listener, 'starting', { schedule: said, instant: sayInstant(schedule.dueAt, listener) });
}
