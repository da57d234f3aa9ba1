import { wallClock } from '../dates/calendar.ts';
import { type Clock, clockAt, DAY_PARTS, type DayPart, halvesOf, inPart, minutesOf } from '../dates/clock.ts';
import { keysOf, type When } from '../dates/when.ts';
import { decline } from './replies.ts';
import type { Moment, Schedule } from './types.ts';

const MAX_TIMES_A_DAY = 96;
/** On the 24-hour clock, an hour from this one on is meant as it is said. */
export const EARLIEST_USUAL_HOUR = 6;
/** "At 8 in the afternoon" is understood, but "my afternoon alarm" is not one at 8 pm. */
export const LATEST_AFTERNOON_HOUR = 18;

export const timeOf = ({ hour, minute }: Clock): string =>
  [hour, minute].map((part) => String(part).padStart(2, '0')).join(':');
export const clockIn = (time: string): Clock => ({ hour: Number(time.slice(0, 2)), minute: Number(time.slice(3)) });

export function clockAtInstant(at: Date, timeZone: string): Clock {
  const wall = wallClock(at, timeZone);
  return { hour: wall.getUTCHours(), minute: wall.getUTCMinutes() };
}

/** The times of day that a schedule has, on its own zone's clock. */
export function clocksOf({ repeat, dueAt, timeZone }: Schedule): Clock[] {
  if (repeat && 'rule' in repeat && repeat.times) return repeat.times.map(clockIn);
  const instants = repeat && 'instants' in repeat ? repeat.instants.map((at) => new Date(at)) : [dueAt];
  return [...new Set(instants.map((at) => timeOf(clockAtInstant(at, timeZone))))].map(clockIn);
}

/** What a clock may mean, the likelier first. */
export function readings(clock: Clock, { waking, base }: Moment): Clock[] {
  const usual = base && clockAtInstant(base.dueAt, base.timeZone);
  const isMorning = usual
    ? usual.hour < clock.hour + 6
    : clock.hour >= (waking ? 4 : clock.leansEarly ? EARLIEST_USUAL_HOUR : 7);
  return isMorning ? halvesOf(clock) : halvesOf(clock).reverse();
}

/** The likelier meaning of each. One that follows another is later, if it can be: "at 9 and 7". */
export function inSequence(clocks: Clock[], moment: Moment): Clock[] {
  const chosen: Clock[] = [];
  for (const clock of clocks) {
    const [last, all] = [chosen.at(-1), readings(clock, moment)];
    chosen.push((last && all.find((one) => minutesOf(one) > minutesOf(last))) ?? (all[0] as Clock));
  }
  return chosen;
}

export function wholeMinutes(seconds: number, moment: Moment): number {
  return seconds < 60 || seconds % 60 ? decline(moment, 'whole_minutes') : seconds / 60;
}

/** "No, in the morning" turns 4:30 pm into 4:30 am. Undefined when the other half of the day is not in that part. */
function inOtherHalf(base: Schedule, part: DayPart): Clock[] | undefined {
  const [own, another] = clocksOf(base);
  const other = own && !another ? inPart({ ...own, hour: (own.hour + 12) % 24 }, part) : undefined;
  return other && !(part === 'afternoon' && other.hour > LATEST_AFTERNOON_HOUR) ? [other] : undefined;
}

/** The times of day that the words give. Undefined when they give none. */
export function clocksSaid(when: When, moment: Moment): Clock[] | undefined {
  const { clocks, part, everySeconds, fromClock, untilClock, timesADay = 1 } = when;
  if (everySeconds && fromClock && untilClock) {
    const [first = 0, last = 0] = inSequence([fromClock, untilClock], moment).map(minutesOf);
    const step = wholeMinutes(everySeconds, moment);
    const length = Math.floor(((last > first ? last : last + 1440) - first) / step) + 1;
    if (length > MAX_TIMES_A_DAY) decline(moment, 'too_often', { limit: MAX_TIMES_A_DAY });
    return Array.from({ length }, (_, index) => clockAt(first + index * step));
  }
  const corrected = part && moment.base && keysOf(when).length === 1 && inOtherHalf(moment.base, part);
  if (corrected) return corrected;
  const usual = part && timesADay === 1 ? DAY_PARTS[part].usual : undefined;
  return clocks ?? (usual === undefined ? undefined : [{ hour: usual, minute: 0 }]);
}

/** Asks for the times that the words leave out. */
export const askTime = ({ timesADay = 1 }: When, moment: Moment): never =>
  decline(moment, 'what_time', { count: timesADay });
