import { RRuleTemporal } from 'rrule-temporal';
import { addDays, type Day, dayIn } from '../dates/calendar.ts';
import { instantOn } from '../dates/zones.ts';
import { isWithin } from './span.ts';
import { clockIn } from './times.ts';
import type { Repeat, Rule, Schedule, Span } from './types.ts';

interface From {
  timeZone: string;
  after: Date;
}

/** The rule's first instant after another, with `start` read as UTC. */
function nextByRule({ rule, start }: Rule, after: Date): Date | undefined {
  // The library counts in whole seconds.
  const first = new Date(start);
  const fraction = first.getUTCMilliseconds();
  const rruleString = `DTSTART:${first.toISOString().replace(/[-:]|\.\d+/g, '')}\nRRULE:${rule}`;
  const next = new RRuleTemporal({ rruleString }).next(new Date(after.getTime() - fraction));
  return next ? new Date(next.epochMilliseconds + fraction) : undefined;
}

const firstDayFrom = (repeat: Rule, from: Day): Day | undefined => nextByRule(repeat, new Date(from.getTime() - 1));

/**
 * The rule gives only the days, and the times are put on them here. RFC 5545 drops a time that a clock change skips,
 * and an alarm must still ring on that day.
 */
function nextInPattern(repeat: Repeat, { timeZone, after }: From): Date | undefined {
  if ('instants' in repeat) return repeat.instants.map((at) => new Date(at)).find((at) => at > after);
  const { times } = repeat;
  if (!times) return nextByRule(repeat, after);
  // Yesterday's times may run past midnight.
  const yesterday = addDays(dayIn(after, timeZone), -1);
  for (let day = firstDayFrom(repeat, yesterday); day; day = firstDayFrom(repeat, addDays(day, 1))) {
    const on = day;
    const later = times
      .map((time) => instantOn(on, clockIn(time), timeZone).getTime())
      .filter((at) => at > after.getTime());
    if (later.length > 0) return new Date(Math.min(...later));
  }
  return undefined;
}

/** The first occurrence later than `after` that is not skipped. Undefined once the repeat has ended. */
export function nextOccurrence(repeat: Repeat, { timeZone, after }: From): Date | undefined {
  const next = nextInPattern(repeat, { timeZone, after });
  const skip = next && repeat.skips?.find((span) => isWithin(next, span));
  return skip ? nextOccurrence(repeat, { timeZone, after: new Date(skip.until - 1) }) : next;
}

/** The first occurrence within a span that is still to be delivered. */
export function firstWithin({ dueAt, repeat, timeZone }: Schedule, span: Span): Date | undefined {
  const isLater = repeat && dueAt.getTime() < span.from;
  const at = isLater ? nextOccurrence(repeat, { timeZone, after: new Date(span.from - 1) }) : dueAt;
  return at && isWithin(at, span) ? at : undefined;
}

/** Those still to be delivered within a span, up to a limit. */
export function allWithin(schedule: Schedule, { from, until }: Span, limit: number): Date[] {
  const all: Date[] = [];
  while (all.length < limit) {
    const last = all.at(-1);
    const next = firstWithin(schedule, { from: last ? last.getTime() + 1 : from, until });
    if (!next) break;
    all.push(next);
  }
  return all;
}
