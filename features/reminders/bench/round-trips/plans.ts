import fc from 'fast-check';
import { DAY_MS } from '#runtime/durations';

// Random schedules, and their occurrences by brute force. Nothing here uses the code or the data that is being checked.

/** Minutes since midnight. */
export type Time = number;
export interface MonthDay {
  month: number;
  date: number;
}

export type Days =
  | { kind: 'ahead'; days: 1 | 2 }
  | { kind: 'weekday'; weekday: number }
  | ({ kind: 'date' | 'yearly' } & MonthDay)
  | { kind: 'daily' | 'workdays' | 'lastDay' }
  | { kind: 'dailyBut'; weekday: number }
  | { kind: 'nextDays'; count: number }
  | { kind: 'weekly'; weekdays: number[] }
  | { kind: 'monthly'; dates: number[] }
  | { kind: 'nth'; nth: number; weekday: number };

export type Plan = { inMinutes: number } | { days: Days; times: Time[]; until?: MonthDay };

const int = (min: number, max: number): fc.Arbitrary<number> => fc.noBias(fc.integer({ min, max }));
const some = (one: fc.Arbitrary<number>, maxLength: number): fc.Arbitrary<number[]> =>
  fc.uniqueArray(one, { minLength: 1, maxLength }).map((numbers) => numbers.toSorted((a, b) => a - b));
const kind = <Kind extends Days['kind']>(...kinds: Kind[]): fc.Arbitrary<Kind> => fc.constantFrom(...kinds);

const weekday = int(0, 6);
const monthDay = { month: int(1, 12), date: int(1, 28) };
// From 4 am, since the hours before hold the clock changes, which have tests of their own.
const time = fc.tuple(int(4, 23), fc.oneof(fc.constantFrom(0, 15, 30, 45), int(0, 59))).map(([h, m]) => h * 60 + m);

const single: fc.Arbitrary<Days> = fc.oneof(
  fc.record({ kind: kind('ahead'), days: fc.constantFrom(1, 2) }),
  fc.record({ kind: kind('weekday'), weekday }),
  fc.record({ kind: kind('date'), ...monthDay }),
);
const endless: fc.Arbitrary<Days> = fc.oneof(
  fc.record({ kind: kind('daily', 'workdays', 'lastDay') }),
  fc.record({ kind: kind('dailyBut'), weekday }),
  fc.record({ kind: kind('weekly'), weekdays: some(weekday, 3) }),
  fc.record({ kind: kind('monthly'), dates: some(int(1, 28), 2) }),
  fc.record({ kind: kind('nth'), nth: fc.constantFrom(1, 2, 3, 4, -1), weekday }),
  fc.record({ kind: kind('yearly'), ...monthDay }),
);

export const plans: fc.Arbitrary<Plan> = fc.oneof(
  {
    weight: 1,
    arbitrary: fc.record({
      inMinutes: fc.oneof(
        int(2, 90),
        int(2, 12).map((hours) => hours * 60),
      ),
    }),
  },
  { weight: 4, arbitrary: fc.record({ days: single, times: some(time, 1) }) },
  { weight: 5, arbitrary: fc.record({ days: endless, times: some(time, 2) }) },
  {
    weight: 1,
    arbitrary: fc.record({ days: fc.record({ kind: kind('nextDays'), count: int(2, 9) }), times: some(time, 1) }),
  },
  {
    weight: 1,
    arbitrary: fc.record({
      days: fc.record({ kind: kind('daily') }),
      times: some(time, 1),
      until: fc.record(monthDay),
    }),
  },
);

function falls(days: Days, day: Date, daysAhead: number): boolean {
  const [weekday, date, month] = [day.getUTCDay(), day.getUTCDate(), day.getUTCMonth() + 1];
  const isInNextMonth = (count: number): boolean => new Date(+day + count * DAY_MS).getUTCMonth() + 1 !== month;
  switch (days.kind) {
    case 'ahead':
      return daysAhead === days.days;
    case 'weekday':
      return weekday === days.weekday;
    case 'date':
    case 'yearly':
      return month === days.month && date === days.date;
    case 'workdays':
      return weekday >= 1 && weekday <= 5;
    case 'lastDay':
      return isInNextMonth(1);
    case 'dailyBut':
      return weekday !== days.weekday;
    case 'weekly':
      return days.weekdays.includes(weekday);
    case 'monthly':
      return days.dates.includes(date);
    case 'nth':
      return weekday === days.weekday && (days.nth < 0 ? isInNextMonth(7) : Math.ceil(date / 7) === days.nth);
    default:
      return true;
  }
}

/** The first occurrences, as what a wall clock shows in the UTC fields of a date. */
export function expected(plan: Exclude<Plan, { inMinutes: number }>, wallNow: Date, limit: number): Date[] {
  const { days, times, until } = plan;
  const isSingle = ['ahead', 'weekday', 'date'].includes(days.kind);
  const wanted = Math.min(limit, isSingle ? 1 : days.kind === 'nextDays' ? days.count : limit);
  const today = Math.floor(+wallNow / DAY_MS) * DAY_MS;
  const found: Date[] = [];
  for (let ahead = 0; found.length < wanted; ahead++) {
    const day = new Date(today + ahead * DAY_MS);
    if (falls(days, day, ahead))
      found.push(...times.map((at) => new Date(+day + at * 60_000)).filter((at) => at > wallNow));
    if (until && falls({ kind: 'date', ...until }, day, ahead)) break;
  }
  return found.slice(0, wanted);
}
