import { type Day, dayIn } from '../dates/calendar.ts';
import { type DayName, daysOf } from '../dates/day-name.ts';
import { sayCalendar } from '../dates/say.ts';
import { spanOfDays } from '../dates/zones.ts';
import { decline } from './replies.ts';
import type { Moment, Span } from './types.ts';

/** The days that were named, looking ahead from `today`. There is at least one. */
export async function daysNamed(name: DayName, moment: Moment, today?: Day): Promise<[Day, ...Day[]]> {
  const { now, timeZone } = moment;
  const viewpoint = { today: today ?? dayIn(now, timeZone), timeZone };
  const [first, ...more] = await daysOf(name, viewpoint);
  if (first) return [first, ...more];
  const [dated] = name.date ? await daysOf({ ...name, weekday: undefined }, viewpoint) : [];
  if (dated) {
    const date = sayCalendar(dated, moment.language, { weekday: 'long', month: 'long', day: 'numeric' });
    decline(moment, 'other_weekday', { date });
  }
  return decline(moment, name.holiday ? 'which_holiday' : 'no_such_day');
}

/** A span for each day that was named, the earliest first. */
export async function spansNamed(names: DayName[], moment: Moment): Promise<Span[]> {
  const days = (await Promise.all(names.map((name) => daysNamed(name, moment)))).flat();
  const distinct = [...new Set(days.map((day) => day.getTime()))].sort((a, b) => a - b);
  return distinct.map((day) => spanOfDays(new Date(day), moment.timeZone));
}
