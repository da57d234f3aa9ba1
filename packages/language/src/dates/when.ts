import { type Clock, type DayPart, inPart, minutesOf } from './clock.ts';
import { type DayName, isBareWeekday, saysOnly } from './day-name.ts';

export type Unit = 'minute' | 'day' | 'week' | 'month' | 'year';

export interface Cadence {
  unit: Unit;
  every: number;
  /** Sunday is 0. */
  weekdays?: number[];
  /** Which of those weekdays in the month. The last is -1. */
  nths?: number[];
  /** Days of the month, in order. The last is -1. */
  dates?: number[];
  /** January is 1. */
  months?: number[];
}

/** What words say about time, in any language, before any arithmetic. */
export interface When {
  inSeconds?: number;
  /** A move of something that is already set: "half an hour later". */
  bySeconds?: number;
  clocks?: Clock[];
  part?: DayPart;
  days?: DayName[];
  cadence?: Cadence;
  /** A repeat within the day, and the times between which it comes. */
  everySeconds?: number;
  fromClock?: Clock;
  untilClock?: Clock;
  /** How many times of day a repeat has: "twice a day". */
  timesADay?: number;
  from?: DayName;
  /** The last day, which is included. */
  until?: DayName;
  lasting?: { unit: Unit; count: number };
  count?: number;
  except?: DayName[];
  exceptWeekdays?: number[];
}

export const WORKDAYS = [1, 2, 3, 4, 5];
const EVERY_WEEKDAY = [0, ...WORKDAYS, 6];
export const SHORTEST_MONTH_DAYS = 28;

export const keysOf = (when: When): (keyof When)[] =>
  (Object.keys(when) as (keyof When)[]).filter((key) => when[key] !== undefined);
/** Without doubles, and with the last, which is -1, at the end. */
export const inOrder = (numbers: number[]): number[] =>
  [...new Set(numbers)].sort((a, b) => (a < 0 ? 99 + a : a) - (b < 0 ? 99 + b : b));

/** "Next week" and "on Tuesday" name one day between them, and so do "in March" and "on the 3rd". */
function narrowed([wide, another]: DayName[], days: DayName[]): DayName[] | undefined {
  if (!wide?.stretch || another) return undefined;
  const { stretch, ...rest } = wide;
  const fits = (day: DayName): boolean =>
    stretch === 'month'
      ? saysOnly(day, 'date') || saysOnly(day, 'nth', 'weekday')
      : isBareWeekday(day) && (stretch === 'week' || !WORKDAYS.includes(day.weekday ?? 0));
  const within = stretch === 'month' ? rest : { weeksAhead: 0, ...rest };
  return days.every(fits) ? days.map((day) => ({ ...within, ...day })) : undefined;
}

/** "Every other week" and "on Mondays" are one repeat. */
function refined(plain: Cadence, named: Cadence): Cadence | undefined {
  return plain.unit === 'week' && !plain.weekdays && named.weekdays && named.every === 1 && !named.nths
    ? { ...named, every: plain.every }
    : undefined;
}

/** What two phrases say together. Undefined when both say the same kind of thing, as "at 5" and "at 6" do. */
export function together(one: When, other: When): When | undefined {
  const days = one.days && other.days && (narrowed(one.days, other.days) ?? narrowed(other.days, one.days));
  const cadence =
    one.cadence && other.cadence && (refined(one.cadence, other.cadence) ?? refined(other.cadence, one.cadence));
  const joint: When = { ...(days && { days }), ...(cadence && { cadence }) };
  const isRepeated = (key: keyof When): boolean =>
    other[key] !== undefined && !joint[key] && !(key === 'part' && one.part === other.part);
  if (keysOf(one).some(isRepeated)) return undefined;
  return { ...Object.fromEntries([one, other].flatMap((it) => keysOf(it).map((key) => [key, it[key]]))), ...joint };
}

export const allTogether = (all: When[]): When | undefined =>
  all.reduce<When | undefined>((sum, one) => sum && together(sum, one), {});

/** After "October 10", "the 11th" is in October. After "Tuesday next week", "Wednesday" is in that week. */
function beside(earlier: DayName[], day: DayName): DayName {
  const inherited = (...fields: (keyof DayName)[]): DayName => {
    const said = fields.map((field) => [field, earlier.at(-1)?.[field]]);
    return { ...Object.fromEntries(said.filter(([, value]) => value !== undefined)), ...day };
  };
  if (isBareWeekday(day)) return inherited('weeksAhead');
  const lacksMonth = saysOnly(day, 'date') || saysOnly(day, 'date', 'weekday') || saysOnly(day, 'nth', 'weekday');
  return lacksMonth ? inherited('month', 'monthsAhead', 'year', 'yearsAhead') : day;
}

/** What was said, with the answer to a question about it. The answer wins where they differ. */
export function answered(said: When, answer: When): When {
  const both = together(said, answer);
  if (both && settled(both)) return both;
  if (answer.inSeconds !== undefined || said.inSeconds !== undefined) return answer;
  // Asked only for the time, "10 pm" replaces the part of the day as well.
  const kept =
    answer.part || answer.clocks?.every(({ eitherHalf }) => !eitherHalf) ? { ...said, part: undefined } : said;
  const days = answer.cadence ? undefined : answer.days?.map((day) => beside(said.days ?? [], day));
  return together(kept, answer) ?? { ...kept, ...answer, ...(days && { days }) };
}

/** The cadence with the days that were named for it: "every month" and "on the 1st and 15th". */
function onDays(cadence: Cadence, days: DayName[]): Cadence | undefined {
  const { unit } = cadence;
  const all = (field: 'weekday' | 'date' | 'nth' | 'month'): number[] =>
    inOrder(days.flatMap((day) => day[field] ?? []));
  if (cadence.weekdays || cadence.dates) return undefined;
  if (unit === 'week') return days.every(isBareWeekday) ? { ...cadence, weekdays: all('weekday') } : undefined;
  if (unit !== 'month' && (unit !== 'year' || all('month').length !== 1)) return undefined;
  const [months, also] = unit === 'year' ? [{ months: all('month') }, ['month' as const]] : [{}, []];
  if (days.every((day) => saysOnly(day, 'date', ...also))) {
    const dates = all('date');
    // A month that lacks a date uses its last day, so two such dates could be the same day.
    const late = dates.filter((date) => date < 0 || date > SHORTEST_MONTH_DAYS);
    return late.length > 1 ? undefined : { ...cadence, ...months, dates };
  }
  if (days.every((day) => saysOnly(day, 'nth', 'workday', ...also))) {
    return { ...cadence, ...months, weekdays: WORKDAYS, nths: all('nth') };
  }
  const isCounted = days.every((day) => saysOnly(day, 'nth', 'weekday', ...also)) && all('weekday').length === 1;
  return isCounted ? { ...cadence, ...months, weekdays: all('weekday'), nths: all('nth') } : undefined;
}

/** The days of the week that a cadence comes on. There are none for one that takes no notice of weeks. */
export function weekdaysOf({ unit, every, weekdays, nths }: Cadence): number[] {
  return nths ? [] : (weekdays ?? (unit === 'day' && every === 1 ? EVERY_WEEKDAY : []));
}

function withCadence({ days, exceptWeekdays, ...when }: When, said: Cadence): When | undefined {
  const [day, another] = days ?? [];
  const isBound = day?.stretch && !another && !when.from && !when.until;
  const isHoliday = said.unit === 'year' && day && !another && saysOnly(day, 'holiday');
  const cadence = !days || isBound || isHoliday ? said : onDays(said, days);
  const rest = { ...when, ...(isBound && { from: day, until: day }), ...(isHoliday && { days }) };
  if (!cadence || !exceptWeekdays) return cadence && { ...rest, cadence };
  const weekdays = weekdaysOf(cadence).filter((weekday) => !exceptWeekdays.includes(weekday));
  return weekdays.length > 0 ? { ...rest, cadence: { ...cadence, unit: 'week', weekdays } } : undefined;
}

/** "At 8 and 10 pm" may have one "pm" for both. */
function isUnclear(clocks: Clock[]): boolean {
  const last = clocks.at(-1);
  return Boolean(
    last && !last.eitherHalf && clocks.some((one) => one.eitherHalf && minutesOf(one) + 720 < minutesOf(last)),
  );
}

/** The same meaning, with what belongs together joined up. Undefined when the parts make no sense as a whole. */
export function settled(said: When): When | undefined {
  const { part, everySeconds, fromClock, untilClock, timesADay, until, lasting, count } = said;
  if (said.inSeconds !== undefined || said.bySeconds !== undefined) return keysOf(said).length === 1 ? said : undefined;
  const clocks = part ? said.clocks?.flatMap((clock) => inPart(clock, part) ?? []) : said.clocks;
  if (clocks && (clocks.length !== said.clocks?.length || isUnclear(clocks))) return undefined;
  if ([until, lasting, count].filter(Boolean).length > 1 || (timesADay && clocks && clocks.length !== timesADay)) {
    return undefined;
  }
  const when = clocks ? { ...said, clocks, part: undefined } : said;
  if (everySeconds ? when.part || (clocks && (fromClock || clocks.length > 1)) : fromClock || untilClock)
    return undefined;
  if (everySeconds && !(fromClock && untilClock)) {
    return when.cadence || when.exceptWeekdays || (untilClock && (until || lasting || count)) ? undefined : when;
  }
  if (lasting?.unit === 'minute') return undefined;
  // "For the next five days" repeats without saying so.
  const isDaily = !when.days && (everySeconds || timesADay || until || lasting?.unit === 'day');
  const cadence = when.cadence ?? (isDaily ? { unit: 'day', every: 1 } : undefined);
  if (cadence) return withCadence(when, cadence);
  return when.from || until || lasting || count || when.except || when.exceptWeekdays ? undefined : when;
}
