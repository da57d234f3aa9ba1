import { addDays, dayIn } from '#language/dates/calendar';
import { halvesOf } from '#language/dates/clock';
import { isBareWeekday, mondayOf } from '#language/dates/day-name';
import type { Listener } from '#language/schedule/types';
import { DAY_MS } from '#runtime/durations';
import { mentions } from '../grammar.ts';
import type { Timing } from '../ics/create.ts';
import type { CalendarEvent } from '../services.ts';
import type { Times } from './read.ts';
import { dateOf, movedTiming, timingOf } from './timing.ts';

// Each function gives the one timing that some words mean, or the two that a person would ask between.

/** Appointments are as usual at these hours in the morning as in the evening. */
const DOUBTFUL_HOURS = [7, 8];
const WEEK_MS = 7 * DAY_MS;

export async function timingsOfNew(title: string, times: Times, listener: Listener): Promise<Timing[]> {
  const suggests = (rule: 'day_long' | 'in_evening' | 'in_morning'): boolean =>
    mentions(rule, title, listener.language);
  const at = (clocks: Times['clocks']): Promise<Timing> =>
    timingOf({ ...times, clocks }, suggests('day_long'), listener);
  const [clock] = times.part ? [] : (times.clocks ?? []);
  const [early, late] = clock ? halvesOf(clock) : [];
  if (!clock || !early || !late) return [await at(times.clocks)];
  if (suggests('in_evening')) return [await at([late])];
  const likelier = await at(times.clocks);
  if (!DOUBTFUL_HOURS.includes(clock.hour) || clock.leansEarly || suggests('in_morning')) return [likelier];
  // Once the morning's hour has passed, the evening is meant.
  const evening = await at([late]).catch(() => likelier);
  return evening.start > likelier.start ? [likelier, evening] : [likelier];
}

/** For an event in a later week, "to Thursday" may be the coming one, or the one beside the event. */
export async function timingsOfMoved(event: CalendarEvent, times: Times, listener: Listener): Promise<Timing[]> {
  const coming = await movedTiming(event, times, listener);
  const [name, another] = times.days ?? [];
  if (!name || another || !isBareWeekday(name)) return [coming];
  const [ownDay, comingDay] = [event.start, new Date(coming.start)].map((at) => dayIn(at, listener.timeZone)) as [
    Date,
    Date,
  ];
  const weeks = Math.round((+mondayOf(ownDay) - +mondayOf(comingDay)) / WEEK_MS);
  if (weeks <= 0) return [coming];
  const days = [dateOf(addDays(comingDay, 7 * weeks))];
  return [coming, await movedTiming(event, { ...times, days }, listener)];
}
