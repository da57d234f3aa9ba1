import { addDays, dayIn } from '#language/dates/calendar';
import { halvesOf } from '#language/dates/clock';
import type { Phrase } from '#language/dates/phrase';
import { readWhen } from '#language/dates/read';
import { keysOf, settled, type When } from '#language/dates/when';
import { instantOn } from '#language/dates/zones';
import { formatDate, formatDuration } from '#language/formats';
import type { Order } from '../orders/order.ts';
import { say } from '../replies.ts';

export const MAX_DELAY_SECONDS = 7 * 86_400;

const isDelayOrClock = (when?: When): when is When =>
  when !== undefined && keysOf(when).length === 1 && (when.inSeconds !== undefined || when.clocks?.length === 1);

/** "Tonight at ten" is the next 10 pm. */
function plain(said: When): When | undefined {
  const [day, another] = said.days ?? [];
  const isToday = day && !another && Object.entries(day).every(([key, value]) => key === 'days' && value === 0);
  return settled(isToday ? { ...said, days: undefined } : said);
}

/** A delay or one time of day. "Turn on the heating at 20" gives neither, since that may be a temperature. */
export function isOneTime({ words, value }: Phrase<When>, { action }: Order): boolean {
  const when = plain(value);
  const mayBeLevel =
    when?.clocks && /^\S+( \S+)? \d+$/.test(words) && ['on', 'open', 'start', 'up', 'down'].includes(action);
  return isDelayOrClock(when) && !mayBeLevel;
}

interface Moment {
  now: Date;
  timeZone: string;
  language: string;
}

/** The instant that some words mean, if they are a delay or the next such time of day. */
export function dueAtOf(words: string, { now, timeZone, language }: Moment): Date | undefined {
  const said = readWhen([words], language);
  const when = said && plain(said);
  if (!isDelayOrClock(when)) return undefined;
  const { inSeconds, clocks = [] } = when;
  if (inSeconds !== undefined)
    return inSeconds <= MAX_DELAY_SECONDS ? new Date(now.getTime() + inSeconds * 1000) : undefined;
  const today = dayIn(now, timeZone);
  const instants = clocks
    .flatMap(halvesOf)
    .flatMap((clock) => [-1, 0, 1].map((days) => instantOn(addDays(today, days), clock, timeZone)));
  return new Date(Math.min(...instants.filter((at) => at > now).map(Number)));
}

export function sayDue(dueAt: Date, { now, timeZone, language }: Moment): string {
  const seconds = Math.max(1, Math.round((dueAt.getTime() - now.getTime()) / 1000));
  const weekday = seconds >= 86_400 ? 'long' : undefined;
  const time = formatDate(language, dueAt, { timeZone, weekday, hour: 'numeric', minute: '2-digit' });
  // A time on the minute was given by the clock, and saying it shows whether the right half of the day was guessed.
  const isDelay = seconds <= 3600 && dueAt.getTime() % 60_000 !== 0;
  return say(language, isDelay ? 'in_time' : 'at_time', { time, duration: formatDuration(language, seconds) });
}
