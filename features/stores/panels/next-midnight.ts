import { isoDayIn } from '#language/dates/calendar';

const QUARTER_MS = 15 * 60_000;
/** More than the longest day that a clock change can make. */
const MOST_QUARTERS = 128;

/** When the date next changes. Every zone's offset is whole quarters of an hour, and some days have no 00:00. */
export function nextMidnight(now: Date, timeZone: string): Date {
  const today = isoDayIn(now, timeZone);
  let quarter = Math.floor(now.getTime() / QUARTER_MS);
  for (let step = MOST_QUARTERS / 2; step >= 1; step /= 2) {
    if (isoDayIn(new Date((quarter + step) * QUARTER_MS), timeZone) <= today) quarter += step;
  }
  return new Date((quarter + 1) * QUARTER_MS);
}
