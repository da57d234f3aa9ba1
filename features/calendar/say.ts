import { type Day, dayIn, isoDayIn } from '#language/dates/calendar';
import { spanOfDays } from '#language/dates/zones';
import { formatList } from '#language/formats';
import { changedRule, readRule } from '#language/schedule/rule';
import { readBack, sayClock, sayDate, sayDay, sayDays, sayInstant } from '#language/schedule/say';
import { clockAtInstant, timeOf } from '#language/schedule/times';
import type { Listener, Span } from '#language/schedule/types';
import type { Timing } from './ics/create.ts';
import { tell } from './replies.ts';
import type { CalendarEvent, StaleCopy } from './services.ts';
import type { Period } from './times/period.ts';

type When = Pick<CalendarEvent, 'start' | 'end' | 'isAllDay'>;

const clock = (at: Date | number, listener: Listener): string =>
  sayClock(clockAtInstant(new Date(at), listener.timeZone), listener);

/** In some languages the last day of a range goes without its "on", which `bare` leaves out. */
function sayDayRange(from: Date, to: Date, listener: Listener): string {
  const [first, last] = [sayDay(from, listener), sayDay(to, listener)];
  const date = sayDate(dayIn(to, listener.timeZone), listener);
  return first === last ? first : tell(listener, 'days', { first, last, bare: last.includes(date) ? date : last });
}

export const sayTitle = ({ title }: { title: string }, listener: Listener): string =>
  title || tell(listener, 'untitled');
export const sayHours = ({ from, until }: Span, listener: Listener): string =>
  tell(listener, 'hours', { from: clock(from, listener), until: clock(until, listener) });

/** Within a list of one day's events. One that began before `day` is told by its end. */
export function sayEvent(
  event: CalendarEvent,
  listener: Listener,
  day = dayIn(listener.now, listener.timeZone),
): string {
  const title = sayTitle(event, listener);
  if (event.isAllDay) return tell(listener, 'all_day', { title });
  const { from, until } = spanOfDays(day, listener.timeZone);
  if (+event.start >= from || +event.end <= from)
    return tell(listener, 'event_at', { title, clock: clock(event.start, listener) });
  return +event.end >= until
    ? tell(listener, 'all_day', { title })
    : tell(listener, 'event_until', { title, clock: clock(event.end, listener) });
}

/** The hours that an event takes of one day. */
export function sayHoursOn({ from, until }: Span, { start, end, isAllDay }: When, listener: Listener): string {
  if (isAllDay || (+start < from && +end >= until)) return tell(listener, 'day_whole');
  if (+start < from) return tell(listener, 'day_until', { clock: clock(end, listener) });
  return end > start ? sayHours({ from: +start, until: +end }, listener) : clock(start, listener);
}

/** "tomorrow at 3 pm", or the days of an all-day event. */
export function sayWhen({ start, end, isAllDay }: When, listener: Listener): string {
  if (!isAllDay) return sayInstant(start, listener);
  return sayDayRange(start, new Date(+end - 1), listener);
}

export const sayDated = (event: When & { title: string }, listener: Listener): string =>
  tell(listener, 'dated', { title: sayTitle(event, listener), when: sayWhen(event, listener) });

/** With its end, so that a misunderstanding shows. */
export function sayTiming({ start, end, isAllDay, timeZone, rule, skips = [] }: Timing, listener: Listener): string {
  const once = sayWhen({ start: new Date(start), end: new Date(end), isAllDay }, listener);
  if (!rule) return isAllDay ? once : tell(listener, 'ending', { when: once, clock: clock(end, listener) });
  if (isAllDay) return tell(listener, 'repeating', { days: sayDays(readRule(rule), listener), first: once });
  const dueAt = new Date(start);
  const { until } = readRule(rule);
  const local = until ? changedRule(rule, { until: isoDayIn(new Date(until), timeZone) }) : rule;
  const spans = skips.map((skip) => spanOfDays(dayIn(new Date(skip), timeZone), timeZone));
  const repeat = {
    rule: local,
    start: dueAt.toISOString(),
    times: [timeOf(clockAtInstant(dueAt, timeZone))],
    skips: spans,
  };
  return readBack({ dueAt, timeZone, repeat }, listener);
}

export function sayPeriod({ days, spans, part, clock: kind }: Period, listener: Listener): string {
  const startOf = (one?: Day): Date => new Date(spanOfDays(one as Day, listener.timeZone).from);
  const day = sayDayRange(startOf(days[0]), startOf(days.at(-1)), listener);
  const span = spans[0] as Span;
  if (kind === 'at') return tell(listener, 'day_at', { day, clock: clock(span.from, listener) });
  if (kind) return `${day} ${sayHours(span, listener)}`;
  return part ? tell(listener, 'day_part', { day, part }) : day;
}

export function sayStale(stale: StaleCopy[], listener: Listener): string {
  const sentence = ({ account, syncedAt }: StaleCopy): string =>
    tell(listener, syncedAt ? 'stale' : 'never_read', { account, when: syncedAt && sayInstant(syncedAt, listener) });
  return stale.map(sentence).join(' ');
}

/** At most `most` of them, and how many more there are. */
export function saySome<Item>(all: Item[], most: number, sayOne: (item: Item) => string, listener: Listener): string {
  const more = all.length > most ? [tell(listener, 'more', { count: all.length - most })] : [];
  return formatList(listener.language, [...all.slice(0, most).map(sayOne), ...more]);
}
