import { Temporal } from 'temporal-polyfill';
import { WEEKDAYS } from '#language/dates/calendar';
import { comingDay } from '#language/dates/coming-day';
import { dayOfMonth } from '#language/dates/day';
import { asWhen, type Cadence, type Clock, readWhen, type When } from '#language/dates/when';
import { dateAt, instantOf, localAt } from '#language/dates/zones';
import { refuse } from '#protocol/index';
import { WHAT_TIME, WHEN } from './say.ts';
import type { Repeat, Schedule } from './store.ts';

const MAX_YEARS_AHEAD = 10;
const TOO_FAR = `I can look ${MAX_YEARS_AHEAD} years ahead at most.`;
const UNITS_A_YEAR = { minute: 366 * 1440, day: 366, week: 53, month: 12, year: 1 };
const MAX_WHEN_CHARS = 200;
const MIN_REPEAT_MINUTES = 1;
/** "At 3" is not the small hours, unless they are this close. */
const SMALL_HOURS_NOTICE_MS = 4 * 3_600_000;

type Day = Temporal.PlainDate;

export interface Moment {
  now: Date;
  timeZone: string;
  /** An hour with no "am" or "pm" leans to the morning. */
  waking?: boolean;
  /** A schedule that is being changed, which supplies what the words leave out. */
  base?: Schedule;
}

const on = (day: Day, { hour, minute }: Clock): Temporal.PlainDateTime =>
  day.toPlainDateTime().add({ hours: hour, minutes: minute });

/** The first occurrence later than `after` that is not skipped. */
export function nextOccurrence(repeat: Repeat, { timeZone, after }: { timeZone: string; after: Date }): Date {
  const next = nextInPattern(repeat, { timeZone, after });
  const skip = repeat.skips?.find(({ from, until }) => next.getTime() >= from && next.getTime() < until);
  return skip ? nextOccurrence(repeat, { timeZone, after: new Date(skip.until - 1) }) : next;
}

/** Each occurrence is counted from the start, so a short month or a gap leaves no drift. */
function nextInPattern(repeat: Repeat, { timeZone, after }: { timeZone: string; after: Date }): Date {
  const { unit, every, weekdays, date } = repeat;
  if (unit === 'minute') {
    const [startMs, stepMs] = [Date.parse(repeat.start), every * 60_000];
    return new Date(startMs + Math.max(0, Math.floor((after.getTime() - startMs) / stepMs) + 1) * stepMs);
  }
  const start = Temporal.PlainDateTime.from(repeat.start);
  const units = `${unit}s` as const;
  const elapsed = start.until(localAt(after, timeZone), { largestUnit: unit })[units];
  for (let period = Math.max(0, Math.floor(elapsed / every) - 1); ; period++) {
    const first = start.add({ [units]: period * every });
    const candidates = weekdays
      ? WEEKDAYS.map((_, days) => first.add({ days })).filter(({ dayOfWeek }) => weekdays.includes(dayOfWeek % 7))
      : [date ? first.with({ day: date }) : first];
    const next = candidates.map((local) => instantOf(local, timeZone)).find((instant) => instant > after);
    if (next) return next;
  }
}

export async function dayNamed(words: string, { now, timeZone }: Moment): Promise<Day> {
  const day = await comingDay(words, dateAt(now, timeZone));
  return day ?? refuse(`I can't work out when "${words}" is. ${WHEN}`);
}

export function baseClock({ repeat, dueAt, timeZone }: Schedule): Clock {
  const { hour, minute } =
    repeat && repeat.unit !== 'minute' ? Temporal.PlainDateTime.from(repeat.start) : localAt(dueAt, timeZone);
  return { hour, minute };
}

/** What a clock may mean, the likelier first. */
function readings(clock: Clock, { waking, base }: Moment): [Clock, ...Clock[]] {
  if (!clock.eitherHalf) return [clock];
  const later = { ...clock, hour: clock.hour + 12 };
  const isMorning = base ? baseClock(base).hour < clock.hour + 6 : clock.hour >= (waking ? 4 : 7);
  return isMorning ? [clock, later] : [later, clock];
}

function nextTimeOfDay(clock: Clock, moment: Moment): Date | undefined {
  const { now, timeZone, waking } = moment;
  const today = dateAt(now, timeZone);
  const meant = waking && clock.hour >= 5 ? [clock] : readings(clock, moment);
  const isTooEarly = ({ hour }: Clock, at: Date): boolean =>
    Boolean(clock.eitherHalf) && !waking && hour < 6 && at.getTime() - now.getTime() > SMALL_HOURS_NOTICE_MS;
  return meant
    .flatMap((reading) =>
      [-1, 0, 1]
        .map((days) => instantOf(on(today.add({ days }), reading), timeZone))
        .filter((at) => at > now && !isTooEarly(reading, at)),
    )
    .sort((a, b) => a.getTime() - b.getTime())[0];
}

async function once({ inSeconds, clock, day }: When, moment: Moment): Promise<Date | undefined> {
  const { now, timeZone, base } = moment;
  if (inSeconds !== undefined) return new Date(now.getTime() + inSeconds * 1000);
  if (clock && !day && !base) return nextTimeOfDay(clock, moment);

  const date = day ? await dayNamed(day, moment) : localAt(base?.dueAt ?? now, timeZone).toPlainDate();
  const { hour, minute } = localAt(now, timeZone);
  const sameTime = /^in |from now$/.test(day ?? '') ? { hour, minute } : undefined;
  const time = clock ?? (base && baseClock(base)) ?? sameTime ?? refuse(WHAT_TIME);
  const [likelier, ...others] = readings(time, moment);
  const isWeekday = WEEKDAYS.includes(day?.replace(/^on /, '') ?? '');
  const candidates = [
    on(date, likelier),
    ...(isWeekday ? [on(date.add({ weeks: 1 }), likelier)] : others.map((reading) => on(date, reading))),
  ];
  const next = candidates.map((local) => instantOf(local, timeZone)).find((at) => at > now);
  return next ?? (day ? undefined : nextTimeOfDay(time, moment));
}

async function repeating(cadence: Cadence, { clock, day }: When, moment: Moment): Promise<Repeat> {
  const { now, timeZone, base } = moment;
  const { unit, every } = cadence;
  if (every > MAX_YEARS_AHEAD * UNITS_A_YEAR[unit]) refuse(TOO_FAR);
  if (unit === 'minute') {
    if (every < MIN_REPEAT_MINUTES || every % 1) refuse('Something can repeat only by whole minutes.');
    return { unit, every, start: new Date(now.getTime() + every * 60_000).toISOString() };
  }
  const [time] = readings(clock ?? (base && baseClock(base)) ?? refuse(WHAT_TIME), moment);
  const today = dateAt(now, timeZone);
  const date = unit === 'month' && day ? dayOfMonth(day) : undefined;
  const first = day && !date ? await dayNamed(day, moment) : today;
  const weekdays = unit === 'week' ? (cadence.weekdays ?? [first.dayOfWeek % 7]) : undefined;
  // "Every Friday night at 1" is in Saturday, but "every Friday at midnight" starts Friday.
  const spill = time.hour > 24 || (time.hour === 24 && time.minute > 0) ? 1 : 0;
  const start = on(first, { ...time, hour: time.hour % 24 }).toString();
  return { unit, every, weekdays: weekdays?.map((weekday) => (weekday + spill) % 7).sort(), date, start };
}

/** A repeat at another time of day, on the same days. */
function retimed(repeat: Repeat, clock: Clock, moment: Moment): Repeat {
  const [{ hour, minute }] = readings(clock, moment);
  return {
    ...repeat,
    start: Temporal.PlainDateTime.from(repeat.start)
      .with({ hour: hour % 24, minute })
      .toString(),
  };
}

async function repeatOf(when: When, moment: Moment): Promise<Repeat | null> {
  const kept = moment.base?.repeat;
  if (when.cadence) return { ...(await repeating(when.cadence, when, moment)), skips: kept?.skips };
  if (!kept) return null;
  if (when.clock && !when.day && kept.unit !== 'minute') return retimed(kept, when.clock, moment);
  return refuse('That one repeats. Give it a new time of day, or a whole schedule such as "every Monday at 9".');
}

/** The schedule that the user's words mean. It refuses with a question when they leave something out. */
export async function resolveSchedule(words: string, moment: Moment): Promise<Schedule> {
  const { now, timeZone } = moment;
  const when = words.length <= MAX_WHEN_CHARS && readWhen(asWhen(words) ?? words);
  if (!when) refuse(`I can't work out that time. ${WHEN}`);
  const repeat = await repeatOf(when, moment);
  const dueAt = repeat ? nextOccurrence(repeat, { timeZone, after: now }) : await once(when, moment);
  if (!dueAt || dueAt <= now) refuse(`That time has passed. ${WHEN}`);
  if (!(dueAt.getUTCFullYear() - now.getUTCFullYear() <= MAX_YEARS_AHEAD)) refuse(TOO_FAR);
  return { dueAt, repeat, timeZone };
}
