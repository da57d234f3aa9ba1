import { addDays, addMonths, type Day, dayIn, isoDay } from '../dates/calendar.ts';
import { type Clock, halvesOf, minutesOf } from '../dates/clock.ts';
import type { DayName } from '../dates/day-name.ts';
import { type Cadence, inOrder, type When } from '../dates/when.ts';
import { instantOn, spanOfDays } from '../dates/zones.ts';
import { daysNamed, spansNamed } from './days.ts';
import { allWithin, nextOccurrence } from './occurrences.ts';
import { instantsOf } from './once.ts';
import { decline } from './replies.ts';
import { changedRule, writeRule } from './rule.ts';
import { askTime, clocksOf, clocksSaid, inSequence, timeOf, wholeMinutes } from './times.ts';
import type { Moment, Repeat, Rule } from './types.ts';

export const MAX_YEARS_AHEAD = 10;
const MAX_COUNT = 1000;
const UNITS_A_YEAR = { minute: 366 * 1440, day: 366, week: 53, month: 12, year: 1 };

export const tooFar = (moment: Moment): never => decline(moment, 'too_far', { years: MAX_YEARS_AHEAD });

function checked({ unit, every }: Cadence, moment: Moment): void {
  if (every > MAX_YEARS_AHEAD * UNITS_A_YEAR[unit]) tooFar(moment);
}

/** A holiday that has a date of its own, or is the nth weekday of its month. No rule gives Easter. */
async function yearlyHoliday(name: DayName, moment: Moment): Promise<Partial<Cadence>> {
  const years = Array.from({ length: MAX_YEARS_AHEAD }, (_, yearsAhead) => daysNamed({ ...name, yearsAhead }, moment));
  const days = (await Promise.all(years)).flat();
  const always = (field: (day: Day) => number): number[] | undefined =>
    new Set(days.map(field)).size === 1 ? days.slice(0, 1).map(field) : undefined;
  const [months, dates] = [always((day) => day.getUTCMonth() + 1), always((day) => day.getUTCDate())];
  if (months && dates) return { months, dates };
  const weekdays = always((day) => day.getUTCDay());
  const isLast = days.every((day) => addDays(day, 7).getUTCMonth() !== day.getUTCMonth());
  const nths = isLast ? [-1] : always((day) => Math.ceil(day.getUTCDate() / 7));
  return months && weekdays && nths ? { months, weekdays, nths } : decline(moment, 'moving_holiday');
}

/** A repeat that names no days comes on the day that it starts. */
function withDays(cadence: Cadence, first: Day): Cadence {
  const { unit, weekdays, dates } = cadence;
  if (unit === 'day' || weekdays || dates) return cadence;
  if (unit === 'week') return { ...cadence, weekdays: [first.getUTCDay()] };
  return { ...cadence, dates: [first.getUTCDate()], months: unit === 'year' ? [first.getUTCMonth() + 1] : undefined };
}

/**
 * The times of a rule, and the days that they fall on. "Every Friday night at 1" is in Saturday, but "every Friday at
 * midnight" starts Friday. Where the days cannot be moved on, an hour stays above 23.
 */
export function timesOf(clocks: Clock[], weekdays?: number[]): { times: string[]; weekdays?: number[] } {
  const spills = weekdays && clocks.every((clock) => minutesOf(clock) > 1440);
  const isAlone = clocks.length === 1;
  const times = clocks.map(({ hour, minute }) =>
    timeOf({ hour: spills || (isAlone && hour === 24 && minute === 0) ? hour - 24 : hour, minute }),
  );
  return {
    times: [...new Set(times)].sort(),
    weekdays: spills ? inOrder(weekdays.map((day) => (day + 1) % 7)) : weekdays,
  };
}

async function byDays(when: When, said: Cadence, moment: Moment): Promise<Rule> {
  const { now, timeZone, base } = moment;
  checked(said, moment);
  const clocks = inSequence(clocksSaid(when, moment) ?? (base && clocksOf(base)) ?? askTime(when, moment), moment);
  const today = dayIn(now, timeZone);
  const [from] = when.from ? await daysNamed(when.from, moment) : [today];
  const first = new Date(Math.max(from.getTime(), today.getTime()));
  const [holiday] = when.days ?? [];
  const cadence = withDays({ ...said, ...(holiday && (await yearlyHoliday(holiday, moment))) }, first);
  const { times, weekdays = cadence.weekdays } = timesOf(
    clocks,
    cadence.unit === 'week' ? cadence.weekdays : undefined,
  );
  const rule = { rule: writeRule({ ...cadence, weekdays }), start: isoDay(first), times };
  if (cadence.every === 1 || cadence !== said) return rule;
  // "Every other Friday" is counted from the first Friday that is still to come.
  const next = nextOccurrence({ ...rule, rule: changedRule(rule.rule, { every: 1 }) }, { timeZone, after: now });
  return next ? { ...rule, start: isoDay(dayIn(next, timeZone)) } : rule;
}

async function byMinutes(when: When, seconds: number, moment: Moment): Promise<Rule> {
  const { now, timeZone } = moment;
  const cadence: Cadence = { unit: 'minute', every: wholeMinutes(seconds, moment) };
  checked(cadence, moment);
  const clocks = when.clocks ?? (when.fromClock && [when.fromClock]);
  const days = when.from ? [when.from] : when.days;
  const isToday = !days || (await spansNamed(days, moment)).every(({ from }) => from <= now.getTime());
  const [start, another] =
    clocks || !isToday ? await instantsOf({ clocks, days }, moment) : [new Date(now.getTime() + seconds * 1000)];
  if (!start || another) decline(moment, 'unknown_time');

  const lastDay = when.days && spanOfDays(dayIn(start, timeZone), timeZone).until - 1000;
  const lastClock = (when.untilClock ? halvesOf(when.untilClock) : [])
    .flatMap((clock) => [0, 1].map((count) => instantOn(addDays(dayIn(start, timeZone), count), clock, timeZone)))
    .filter((at) => at >= start);
  const end = lastClock.length > 0 ? Math.min(...lastClock.map(Number)) : lastDay;
  return {
    rule: writeRule({ ...cadence, until: end ? new Date(end).toISOString() : undefined }),
    start: start.toISOString(),
  };
}

/** The last instant or day that the words allow, as a rule's UNTIL takes it. */
async function endOf(when: When, repeat: Rule & Repeat, moment: Moment): Promise<string | undefined> {
  const { now, timeZone } = moment;
  const { until, lasting, count } = when;
  const dueAt = nextOccurrence(repeat, { timeZone, after: now });
  if (!dueAt) return undefined;
  const first = dayIn(dueAt, timeZone);
  const through = (day: Day): string => {
    if (!(day.getUTCFullYear() - now.getUTCFullYear() <= MAX_YEARS_AHEAD)) tooFar(moment);
    return repeat.times ? isoDay(day) : new Date(spanOfDays(day, timeZone).until - 1000).toISOString();
  };
  if (until) {
    // "From Monday until Friday" ends on the Friday after that Monday, but "until tomorrow" is counted from today.
    const isCyclic = when.from && !until.stretch && until.days === undefined && !until.turn && !until.weeksAhead;
    return through((await daysNamed(until, moment, isCyclic ? first : undefined)).at(-1) as Day);
  }
  if (lasting) {
    const { unit, count: length } = lasting;
    if (length > MAX_YEARS_AHEAD * UNITS_A_YEAR[unit]) tooFar(moment);
    if (unit === 'minute') return new Date(now.getTime() + length * 60_000).toISOString();
    const isInDays = unit === 'day' || unit === 'week';
    const end = isInDays
      ? addDays(first, length * (unit === 'week' ? 7 : 1))
      : addMonths(first, length * (unit === 'year' ? 12 : 1));
    return through(addDays(end, -1));
  }
  if (!count) return undefined;
  if (count > MAX_COUNT) decline(moment, 'too_many', { limit: MAX_COUNT });
  if (repeat.times && repeat.times.length > 1) decline(moment, 'unknown_time');
  const last = allWithin({ dueAt, repeat, timeZone }, { from: 0, until: Infinity }, count).at(-1) ?? dueAt;
  return repeat.times ? through(dayIn(last, timeZone)) : last.toISOString();
}

/** The repeat that the words mean, if they mean one. What was skipped of the schedule that it replaces stays skipped. */
export async function repeatOf(when: When, moment: Moment): Promise<Repeat | undefined> {
  const { cadence, everySeconds, fromClock, untilClock } = when;
  const open = cadence
    ? await byDays(when, cadence, moment)
    : everySeconds && !(fromClock && untilClock) && (await byMinutes(when, everySeconds, moment));
  if (!open) return undefined;
  const skips = [...(moment.base?.repeat?.skips ?? []), ...(await spansNamed(when.except ?? [], moment))];
  const repeat = skips.length > 0 ? { ...open, skips: skips.sort((a, b) => a.from - b.from) } : open;
  const until = await endOf(when, repeat, moment);
  return until ? { ...repeat, rule: changedRule(repeat.rule, { until }) } : repeat;
}
