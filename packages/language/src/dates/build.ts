import { type Clock, type ClockWords, clockOf, DAY_PARTS, type DayPart, inPart } from './clock.ts';
import { type DayName, saysOnly } from './day-name.ts';
import { allTogether, inOrder, type Unit, type When } from './when.ts';

// What the rules of `language/dates` capture, made into values. Undefined rejects a match.

type SaidUnit = Exclude<Unit, 'minute'> | 'fortnight';

/** Readings count once if their JSON is the same, so fields are put in one order. */
const canonical = <Value extends object>(value: Value): Value =>
  Object.fromEntries(
    Object.entries(value)
      .filter(([, field]) => field !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  ) as Value;

const inUnits = (count: number, unit: SaidUnit): { unit: Unit; count: number } =>
  unit === 'fortnight' ? { unit: 'week', count: count * 2 } : { unit, count };

const SIZES = { day: 1, week: 7, fortnight: 14, month: 1, year: 12 };
const MAX_NTH = 5;

export function day({
  count,
  unit,
  sign = 1,
  ...name
}: DayName & { count?: number; unit?: SaidUnit; sign?: number }): DayName | undefined {
  const { date = 1, month = 1, nth = 1, stretch = 'week' } = name;
  if (date === 0 || date > 31 || month < 1 || month > 12 || nth > MAX_NTH) return undefined;
  if (!['weekend', 'week', 'month'].includes(stretch)) return undefined;
  // "This Friday" is Friday.
  const named = { ...name, turn: name.turn || undefined };
  if (count === undefined || !unit) return canonical(named);
  const field = unit === 'month' || unit === 'year' ? 'months' : 'days';
  return canonical({ ...named, [field]: (name[field] ?? 0) + sign * count * SIZES[unit] });
}

export function clock({ part, ...words }: ClockWords & { part?: DayPart }): Clock | undefined {
  const said = clockOf(words);
  return said && part ? inPart(said, part) : said;
}

/** Each of `firsts` starts a range of weekdays, which the same one of `lasts` ends. */
export function weekdaySet({ weekdays = [], firsts = [], lasts = [] }: Record<string, number[]>): number[] {
  const range = (first: number, index: number): number[] =>
    Array.from({ length: (((lasts[index] ?? first) - first + 7) % 7) + 1 }, (_, step) => (first + step) % 7);
  return inOrder([...weekdays, ...firsts.flatMap(range)]);
}

/** In "March 3rd and 5th", both are in March. */
function withSharedMonth(days: DayName[]): DayName[] | undefined {
  const [dated, another] = days.filter((one) => one.date && (one.month || one.monthsAhead !== undefined));
  if (!dated || !days.some((one) => saysOnly(one, 'date'))) return days;
  const shared = (one: DayName): DayName => canonical({ ...dated, weekday: undefined, ...one });
  return another ? undefined : days.map((one) => (saysOnly(one, 'date') ? shared(one) : one));
}

interface PieceWords extends When {
  today?: boolean;
  parts?: DayPart[];
  unit?: SaidUnit;
  every?: number;
  weekdays?: number[];
  /** "The second and fourth Thursday". */
  nths?: number[];
  weekday?: number;
  workday?: boolean;
  lasts?: number;
  lastsUnit?: SaidUnit;
  lastsSeconds?: number;
  /** The three of "the next three days" or "the next three Mondays". */
  coming?: number;
  sign?: number;
}

/** One phrase of a schedule. */
export function piece(words: PieceWords): When | undefined {
  const {
    today,
    parts,
    unit,
    every = 1,
    weekdays,
    nths,
    weekday,
    workday,
    coming,
    lasts = coming,
    lastsUnit,
    lastsSeconds,
    sign = 1,
    ...said
  } = words;
  const when: When = { ...said, bySeconds: said.bySeconds && sign * said.bySeconds };
  if (every < 1 || lasts === 0 || said.everySeconds === 0 || nths?.some((nth) => nth > MAX_NTH)) return undefined;
  if (said.days) when.days = withSharedMonth(said.days);
  if (said.days && !when.days) return undefined;
  if (today) when.days = [{ days: 0 }];
  if (nths) when.days = nths.map((nth) => canonical({ nth, weekday, workday }));
  if (parts?.length === 1) [when.part] = parts;
  else if (parts) when.clocks = parts.map((part) => ({ hour: DAY_PARTS[part].usual ?? 0, minute: 0 }));
  if (unit || weekdays) {
    const step = inUnits(every, unit ?? 'week');
    when.cadence = { unit: step.unit, every: step.count, ...(weekdays && { weekdays }) };
  }
  if (lasts && lastsUnit) when.lasting = inUnits(lasts, lastsUnit);
  else if (coming) when.count = coming;
  if (lastsSeconds) when.lasting = { unit: 'minute', count: lastsSeconds / 60 };
  return canonical(when);
}

/** Phrases in a row. What they mean is not settled, since more may be said. */
export function when({ pieces }: { pieces: When[] }): When | undefined {
  const whole = allTogether(pieces);
  return (
    whole &&
    canonical({ ...whole, days: whole.days?.map(canonical), cadence: whole.cadence && canonical(whole.cadence) })
  );
}
