import { addDays, type Day, dayIn } from '../dates/calendar.ts';
import { type Clock, halvesOf } from '../dates/clock.ts';
import { type DayName, isBareWeekday, saysOnly } from '../dates/day-name.ts';
import type { When } from '../dates/when.ts';
import { instantOn } from '../dates/zones.ts';
import { daysNamed } from './days.ts';
import { decline } from './replies.ts';
import { askTime, clocksOf, clocksSaid, EARLIEST_USUAL_HOUR, inSequence, readings } from './times.ts';
import type { Moment } from './types.ts';

/** "At 3" is not the small hours, unless they are this close. */
const SMALL_HOURS_NOTICE_MS = 4 * 3_600_000;

function nextTimeOfDay(clock: Clock, { now, timeZone, waking }: Moment): Date {
  const today = dayIn(now, timeZone);
  const isMorning = waking ? clock.hour >= 5 : clock.leansEarly && clock.hour >= EARLIEST_USUAL_HOUR;
  const meant = halvesOf(clock).slice(0, isMorning ? 1 : 2);
  const isTooEarly = ({ hour }: Clock, at: Date): boolean =>
    Boolean(clock.eitherHalf) && !waking && hour < 6 && at.getTime() - now.getTime() > SMALL_HOURS_NOTICE_MS;
  const coming = meant.flatMap((reading) =>
    [-1, 0, 1]
      .map((days) => instantOn(addDays(today, days), reading, timeZone))
      .filter((at) => at > now && !isTooEarly(reading, at)),
  );
  return new Date(Math.min(...coming.map(Number)));
}

/** In "at 8 and at 10", the second is the 10 that follows that 8. */
function nextTimesOfDay(clocks: Clock[], moment: Moment): Date[] {
  const chosen: Date[] = [];
  for (const clock of clocks) {
    const now = (clock.eitherHalf && chosen.at(-1)) || moment.now;
    chosen.push(nextTimeOfDay(clock, { ...moment, now }));
  }
  return chosen;
}

/** The instants on a day. Those that have passed are among them. */
function onDay(day: Day, clocks: Clock[], moment: Moment, otherwise?: Day): Date[] {
  const { now, timeZone } = moment;
  const likelier = inSequence(clocks, moment);
  const [only, another] = clocks;
  const others = only && !another && !otherwise ? readings(only, moment).slice(1) : [];
  const candidates = [
    likelier.map((clock) => instantOn(day, clock, timeZone)),
    ...others.map((clock) => [instantOn(day, clock, timeZone)]),
    ...(otherwise ? [likelier.map((clock) => instantOn(otherwise, clock, timeZone))] : []),
  ];
  return candidates.find((instants) => instants.every((at) => at > now)) ?? candidates[0] ?? [];
}

/** On the eves of Christmas and the New Year, "at 12" is as likely midnight as noon. */
const isEve = (day: Day): boolean => day.getUTCMonth() === 11 && [24, 31].includes(day.getUTCDate());

async function onNamedDay(name: DayName, clocks: Clock[], moment: Moment): Promise<Date[]> {
  const [day] = await daysNamed(name, moment);
  if (isEve(day) && clocks.some(({ hour, eitherHalf }) => eitherHalf && hour === 0))
    decline(moment, 'noon_or_midnight');
  // A weekday or a date of the month whose time has passed today is the next such day.
  const recurs = isBareWeekday(name) || saysOnly(name, 'date');
  const [next] = recurs ? await daysNamed(name, moment, addDays(day, 1)) : [];
  return onDay(day, clocks, moment, next);
}

/** The instants that words without a repeat mean. Some may have passed. */
export async function instantsOf(when: When, moment: Moment): Promise<Date[]> {
  const { now, timeZone, base } = moment;
  const { inSeconds, days } = when;
  if (inSeconds !== undefined) return [new Date(now.getTime() + inSeconds * 1000)];
  if (days?.some(({ stretch }) => stretch)) decline(moment, 'which_day');
  const clocks = clocksSaid(when, moment) ?? (base && clocksOf(base)) ?? askTime(when, moment);
  if (days) return (await Promise.all(days.map((name) => onNamedDay(name, clocks, moment)))).flat();

  const kept = base && onDay(dayIn(base.dueAt, timeZone), clocks, moment);
  return kept?.every((at) => at > now) ? kept : nextTimesOfDay(clocks, moment);
}
