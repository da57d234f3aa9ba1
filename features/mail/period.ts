import type { Scope } from '#agent/index';
import { addDays, dayIn, wallClock } from '#language/dates/calendar';
import { daysOf } from '#language/dates/day-name';
import { languagesFrom } from '#language/files';
import { DAY_MS } from '#runtime/durations';
import { grammar, type PeriodWords } from './grammar.ts';
import type { Query } from './imap/search.ts';

const HOUR_MS = DAY_MS / 24;

/** The stretch of the past that some words name, such as "yesterday", "in the last hour" or "since 5 pm". */
export async function periodOf(
  words: string,
  { now, timeZone, language }: Pick<Scope, 'now' | 'timeZone' | 'language'>,
): Promise<Query['period']> {
  const [said] = languagesFrom(language).flatMap((one) => grammar.readAll<PeriodWords>('period', words, one));
  if (!said) return undefined;
  if (said.seconds) {
    const start = new Date(+now - said.seconds * 1000);
    return { start, holds: (at) => at >= start };
  }
  const days = await daysOf(said.day ?? {}, { today: dayIn(now, timeZone), timeZone, past: true });
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return undefined;
  let from = +first;
  if (said.clock) {
    const { hour, minute, eitherHalf } = said.clock;
    from += (hour + minute / 60) * HOUR_MS;
    // It is the latest time at which the clock showed that.
    const step = eitherHalf ? DAY_MS / 2 : DAY_MS;
    if (!said.day) from += Math.floor((+wallClock(now, timeZone) - from) / step) * step;
  }
  const until = said.onwards ? Number.POSITIVE_INFINITY : +addDays(last, 1);
  return {
    // No zone is further ahead of UTC.
    start: new Date(from - 14 * HOUR_MS),
    holds: (at) => +wallClock(at, timeZone) >= from && +wallClock(at, timeZone) < until,
  };
}
