import { dayIn, WEEKDAYS, wallClock } from '#language/dates/calendar';
import { sayDuration } from '#language/duration';
import { capitalised, listed } from '#language/sentence';
import { DAY_MS } from '#runtime/durations';
import type { NamedReminder, Repeat, Schedule, StoredReminder } from './store.ts';

/** The subject of a reminder that only rings. */
export const ALARM = 'alarm';

/** What stands for the subject of a hidden reminder, and what the user may call it. */
export const PRIVATE = 'private';
/** How a tool asks for what is missing. The parser knows the answer by the question before it. */
export const WHEN = 'When should that be?';
export const WHAT_TIME = 'At what time?';
export const WHAT_ABOUT = 'What should I remind you about?';

export const WHICH = 'Which one:';

export const isWaking = (text: string): boolean => /^(?:alarm|wake up|get up)$/i.test(text);

/** A delivery this long after its time says that it is late. */
const LATE_MS = 60_000;
const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };

export interface Listener {
  now: Date;
  timeZone: string;
}

function sayClock(wall: Date): string {
  const [hour, minute] = [wall.getUTCHours(), wall.getUTCMinutes()];
  return `${hour % 12 || 12}${minute ? `:${String(minute).padStart(2, '0')}` : ''} ${hour < 12 ? 'am' : 'pm'}`;
}

const sayDate = (wall: Date, fields: Intl.DateTimeFormatOptions = {}): string =>
  wall.toLocaleDateString('en-US', { timeZone: 'UTC', month: 'long', day: 'numeric', ...fields });

export function sayDay(at: Date, { now, timeZone }: Listener): string {
  const [wall, today] = [wallClock(at, timeZone), dayIn(now, timeZone)];
  const near = ['yesterday', 'today', 'tomorrow'][Math.floor((wall.getTime() - today.getTime()) / DAY_MS) + 1];
  const year = wall.getUTCFullYear() === today.getUTCFullYear() ? undefined : 'numeric';
  return near ?? `on ${sayDate(wall, { weekday: 'long', year })}`;
}

/** "tomorrow at 9 am", "on Friday, March 5 at 6:30 pm". */
function sayInstant(at: Date, listener: Listener): string {
  return `${sayDay(at, listener)} at ${sayClock(wallClock(at, listener.timeZone))}`;
}

function saySkips({ skips = [] }: Repeat, listener: Listener): string {
  const coming = skips
    .filter(({ until }) => until > listener.now.getTime())
    .map(({ from, until }) => (until - from > 1 ? sayDay : sayInstant)(new Date(from), listener));
  return coming.length > 0 ? `, except ${listed(coming)}` : '';
}

function sayRepeat({ unit, every, weekdays, date, start }: Repeat): string {
  if (unit === 'minute') return `every ${sayDuration(every * 60).replace(/^one (?=\w+$)/, '')}`;
  const wall = new Date(`${start}Z`);
  const period = every === 1 ? `every ${unit}` : `every ${every} ${unit}s`;
  const at = `at ${sayClock(wall)}`;
  if (weekdays) {
    const days =
      weekdays.join('') === '12345' ? 'weekday' : listed(weekdays.map((d) => capitalised(WEEKDAYS[d] ?? '')));
    return every === 1 ? `every ${days} ${at}` : `${period} on ${days} ${at}`;
  }
  if (unit === 'day') return `${period} ${at}`;
  if (unit === 'year') return `${period} on ${sayDate(wall)} ${at}`;
  const nth = date ?? wall.getUTCDate();
  return `${period} on the ${nth}${SUFFIXES[new Intl.PluralRules('en', { type: 'ordinal' }).select(nth)]} ${at}`;
}

/** A schedule as it was set, with its zone if the listener is now in another. */
export function saySchedule({ dueAt, repeat, timeZone }: Schedule, listener: Listener): string {
  if (!repeat) return sayInstant(dueAt, listener);
  const isElsewhere = repeat.unit !== 'minute' && timeZone !== listener.timeZone;
  return sayRepeat(repeat) + (isElsewhere ? ` (${timeZone} time)` : '') + saySkips(repeat, listener);
}

/** A schedule that was just worked out, in full, so that a misunderstanding shows. */
export function readBack(schedule: Schedule, listener: Listener): string {
  const first = schedule.repeat ? `, starting ${sayInstant(schedule.dueAt, listener)}` : '';
  return saySchedule(schedule, listener) + first;
}

/** 'the reminder "call the bank"', or "a private reminder". */
export function sayName({ text, plan, isHidden }: Pick<NamedReminder, 'text' | 'plan' | 'isHidden'>): string {
  if (!plan && text === ALARM) return 'the alarm';
  const kind = plan ? 'routine' : 'reminder';
  return isHidden ? `a ${PRIVATE} ${kind}` : `the ${kind} "${text}"`;
}

export function sayReminder(reminder: NamedReminder, listener: Listener): string {
  return `${sayName(reminder)} ${saySchedule(reminder, listener)}`;
}

/** A sentence to follow a delivery that is late, with its leading space. Otherwise nothing. */
export function sayIfLate(dueAt: Date, listener: Listener): string {
  const isLate = listener.now.getTime() - dueAt.getTime() > LATE_MS;
  return isLate ? ` This is late: it was due ${sayInstant(dueAt, listener)}.` : '';
}

export function sayDue({ text, dueAt, timeZone }: StoredReminder, now: Date): string {
  const due =
    text === ALARM
      ? `This is your alarm for ${sayClock(wallClock(dueAt, timeZone))}.`
      : `Reminder: ${text}${/[.!?]$/.test(text) ? '' : '.'}`;
  return due + sayIfLate(dueAt, { now, timeZone });
}
