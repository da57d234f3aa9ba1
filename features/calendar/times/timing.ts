import { addDays, type Day, dayIn } from '#language/dates/calendar';
import { instantOn, spanOfDays } from '#language/dates/zones';
import { allWithin, nextOccurrence } from '#language/schedule/occurrences';
import { instantsOf } from '#language/schedule/once';
import { MAX_YEARS_AHEAD, repeatOf, tooFar } from '#language/schedule/repeating';
import { decline } from '#language/schedule/replies';
import { changedRule, readRule } from '#language/schedule/rule';
import { clockAtInstant } from '#language/schedule/times';
import type { Listener, Moment, Rule } from '#language/schedule/types';
import { DAY_MS } from '#runtime/durations';
import type { Timing } from '../ics/create.ts';
import type { CalendarEvent } from '../services.ts';
import { daysIn, endAfter } from './period.ts';
import type { Times } from './read.ts';

const USUAL_MS = 3_600_000;
const MAX_SKIPS = 400;
const LAST_MINUTE = { hour: 23, minute: 59 };

function timed(start: Date, { untilClock, lasting }: Times, timeZone: string, usualMs = USUAL_MS): Timing {
  const end = untilClock
    ? +instantOn(dayIn(start, timeZone), endAfter(clockAtInstant(start, timeZone), untilClock), timeZone)
    : +start + Math.round(lasting?.unit === 'minute' ? lasting.count * 60_000 : usualMs);
  return { start: +start, end, isAllDay: false, timeZone };
}

const wholeDays = (first: Day, count: number, timeZone: string): Timing => ({
  start: spanOfDays(first, timeZone).from,
  end: spanOfDays(addDays(first, count), timeZone).from,
  isAllDay: true,
  timeZone,
});

async function repeating(times: Times, listener: Listener): Promise<Timing> {
  const { now, timeZone } = listener;
  const { isAllDay, untilClock: _end, lasting, ...when } = times;
  const clocks = isAllDay ? [LAST_MINUTE] : when.clocks;
  const repeat = await repeatOf(
    { ...when, clocks, lasting: lasting?.unit === 'minute' ? undefined : lasting },
    listener,
  );
  const start = (repeat && nextOccurrence(repeat, { timeZone, after: now })) ?? decline(listener, 'passed');
  const { rule, times: hours } = repeat as Rule;
  // An hour past midnight would be on other days than the rule names.
  if (hours?.some((hour) => hour >= '24')) decline(listener, 'unknown_time');
  const timing = isAllDay ? wholeDays(dayIn(start, timeZone), 1, timeZone) : timed(start, times, timeZone);
  const open = { dueAt: start, timeZone, repeat: { ...(repeat as Rule), skips: [] } };
  const skips = (repeat?.skips ?? []).flatMap((span) => allWithin(open, span, MAX_SKIPS)).map(Number);
  // The end of a rule with a time of day must be an instant.
  const { until } = readRule(rule);
  const last = until && !isAllDay && new Date(spanOfDays(new Date(until), timeZone).until - 1000).toISOString();
  return { ...timing, rule: last ? changedRule(rule, { until: last }) : rule, skips };
}

async function startOf({ clocks, part, days, from, inSeconds }: Times, moment: Moment): Promise<Date> {
  const [start, another] = await instantsOf({ clocks, part, days: from ? [from] : days, inSeconds }, moment);
  if (!start || another) decline(moment, 'which_day');
  return new Date(Math.floor(+start / 60_000) * 60_000);
}

function checked(timing: Timing, listener: Listener): Timing {
  if (!(timing.end - +listener.now < MAX_YEARS_AHEAD * 366 * DAY_MS)) tooFar(listener);
  return timing.end > +listener.now ? timing : decline(listener, 'passed');
}

export const dateOf = (day: Day): { year: number; month: number; date: number } => ({
  year: day.getUTCFullYear(),
  month: day.getUTCMonth() + 1,
  date: day.getUTCDate(),
});

/** When a new event is. With `isUsuallyAllDay`, as for a birthday, words with no time of day need none. */
export async function timingOf(said: Times, isUsuallyAllDay: boolean, listener: Listener): Promise<Timing> {
  const { timeZone } = listener;
  const hasHour = Boolean(said.clocks ?? said.part ?? said.inSeconds);
  const isLong = !said.cadence && Boolean(said.until ?? (said.lasting && said.lasting.unit !== 'minute'));
  const times = { ...said, isAllDay: !hasHour && Boolean(said.isAllDay || isUsuallyAllDay || isLong) };
  if (times.bySeconds !== undefined) decline(listener, 'unknown_time');
  if (times.cadence) return checked(await repeating(times, listener), listener);
  if (isLong && hasHour) {
    const daily: Times = {
      ...times,
      cadence: { unit: 'day', every: 1 },
      from: times.from ?? times.days?.[0],
      days: undefined,
    };
    return checked(await repeating(daily, listener), listener);
  }
  if (!times.isAllDay) return checked(timed(await startOf(times, listener), times, timeZone), listener);
  if (!times.days && !times.from && !isLong) decline(listener, 'which_day');
  const days = await daysIn(times, listener);
  const first = days[0] as Day;
  if (+addDays(first, days.length - 1) !== Number(days.at(-1))) decline(listener, 'which_day');
  return checked(wholeDays(first, days.length, timeZone), listener);
}

/** Where an event goes. It keeps what the words leave out: its day, its hour or its length. */
export async function movedTiming(event: CalendarEvent, times: Times, listener: Listener): Promise<Timing> {
  const { timeZone } = listener;
  const { bySeconds, clocks, part, inSeconds, days, from } = times;
  if (times.cadence) decline(listener, 'unknown_time');
  const lengthMs = +event.end - +event.start;
  const ownDay = dayIn(event.start, timeZone);
  const byDays = ((bySeconds ?? 0) * 1000) / DAY_MS;
  if (times.isAllDay || (event.isAllDay && !(clocks ?? part ?? inSeconds))) {
    if (byDays % 1) decline(listener, 'unknown_time');
    if (days?.some(({ stretch }) => stretch)) decline(listener, 'which_day');
    const named = days || from ? await daysIn(times, listener) : [addDays(ownDay, byDays)];
    const count = named.length > 1 ? named.length : Math.max(1, Math.round(lengthMs / DAY_MS));
    return checked(wholeDays(named[0] as Day, count, timeZone), listener);
  }
  const base = event.isAllDay ? undefined : { dueAt: event.start, timeZone, repeat: null };
  const ownDate = dateOf(ownDay);
  const start =
    bySeconds === undefined
      ? await startOf({ ...times, days: days ?? [ownDate] }, { ...listener, base })
      : byDays % 1
        ? new Date(+event.start + bySeconds * 1000)
        : instantOn(addDays(ownDay, byDays), clockAtInstant(event.start, timeZone), timeZone);
  // An event that is under way may be given another end, but none may start anew in the past.
  if (start < listener.now && +start !== +event.start) decline(listener, 'passed');
  return checked(timed(start, times, timeZone, event.isAllDay ? USUAL_MS : lengthMs), listener);
}
