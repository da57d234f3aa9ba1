import { DAY_CODES } from '#language/schedule/rule';
import { DAY_MS } from '#runtime/durations';

const PARTS = ['FREQ', 'INTERVAL', 'COUNT', 'WKST', 'BYDAY'];
/** A count that is not reached in this many days is left to the library. */
const MAX_COUNTED_DAYS = 20_000;

/** Days are counted from 1 January 1970, which was a Thursday. */
const weekdayOf = (day: number): number => (((day + 4) % 7) + 7) % 7;

/** Whether a day, from the first on, is one of a rule's. */
function testOf(parts: URLSearchParams, first: number): ((day: number) => boolean) | undefined {
  const [frequency, every] = [parts.get('FREQ'), Number(parts.get('INTERVAL') ?? 1)];
  if (!Number.isInteger(every) || every < 1 || [...parts.keys()].some((name) => !PARTS.includes(name)))
    return undefined;
  if (frequency === 'WEEKLY') {
    const weekdays = parts
      .get('BYDAY')
      ?.split(',')
      .map((code) => DAY_CODES.indexOf(code)) ?? [weekdayOf(first)];
    const weekStart = DAY_CODES.indexOf(parts.get('WKST') ?? 'MO');
    if (weekStart < 0 || weekdays.includes(-1)) return undefined;
    const firstWeek = first - ((weekdayOf(first) - weekStart + 7) % 7);
    return (day) => weekdays.includes(weekdayOf(day)) && Math.floor((day - firstWeek) / 7) % every === 0;
  }
  if (parts.has('BYDAY') || frequency === 'HOURLY') return undefined;
  if (frequency === 'DAILY') return (day) => (day - first) % every === 0;
  const start = new Date(first * DAY_MS);
  return (day) => {
    const date = new Date(day * DAY_MS);
    const months = (date.getUTCFullYear() - start.getUTCFullYear()) * 12 + date.getUTCMonth() - start.getUTCMonth();
    return date.getUTCDate() === start.getUTCDate() && months % (frequency === 'YEARLY' ? every * 12 : every) === 0;
  };
}

/**
 * The wall times of one of the commonest rules, from `lowest` to `highest`. The library takes some 0.4 ms for each rule that
 * it is asked about, which is too slow for an agenda among hundreds. Undefined for any other rule.
 */
export function plainRule(
  parts: URLSearchParams,
  start: number,
): ((lowest: number, highest: number) => number[]) | undefined {
  const first = Math.floor(start / DAY_MS);
  const [time, has] = [start - first * DAY_MS, testOf(parts, first)];
  if (!has) return undefined;
  let last = parts.has('COUNT') ? first - 1 : Infinity;
  for (let left = Number(parts.get('COUNT')); left > 0; ) {
    if (has(++last)) left--;
    if (last - first > MAX_COUNTED_DAYS) return undefined;
  }
  return (lowest, highest) => {
    const walls: number[] = [];
    for (let day = Math.ceil((lowest - time) / DAY_MS); day <= last && day * DAY_MS + time <= highest; day++)
      if (has(day)) walls.push(day * DAY_MS + time);
    return walls;
  };
}
