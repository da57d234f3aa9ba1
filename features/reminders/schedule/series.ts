import { dayIn } from '#language/dates/calendar';
import { type Cadence, weekdaysOf } from '#language/dates/when';
import { spanOfDays } from '#language/dates/zones';
import { allWithin, nextOccurrence } from '#language/schedule/occurrences';
import { cadenceOf, changedRule } from '#language/schedule/rule';
import { instantSpan } from '#language/schedule/span';
import type { Repeat, Schedule, Span } from '#language/schedule/types';

/** More occurrences than this in a day are spoken of, and changed, as the day. */
const MAX_NAMED_A_DAY = 4;

/** Some of a repeat's occurrences: those within spans of time, those on some days of every week, or those at some times of day. */
export type Part = { spans: Span[] } | { weekdays: number[] } | { times: string[] };

/** Whether it comes at most once a day. */
export const isDaily = (repeat: Repeat): boolean => 'rule' in repeat && repeat.times?.length === 1;

/** Only the next occurrence. Its whole day goes with it if it can, so that the day stays free if the repeat gets another time. */
export function nextOnly({ dueAt, repeat, timeZone }: Schedule): Part {
  return { spans: [repeat && isDaily(repeat) ? spanOfDays(dayIn(dueAt, timeZone), timeZone) : instantSpan(dueAt)] };
}

/** The days of a part that holds many occurrences on each, as a day of "every two hours" does. */
export function crowdedDays(schedule: Schedule, part?: Part): Span[] {
  const isMinutely = cadenceOf(schedule.repeat)?.unit === 'minute';
  return (part && 'spans' in part ? part.spans : []).filter((span) =>
    isMinutely ? span.until - span.from > 1 : allWithin(schedule, span, MAX_NAMED_A_DAY + 1).length > MAX_NAMED_A_DAY,
  );
}

/** A repeat without a part of it, and that part as schedules of its own. `rest` is undefined when nothing else is to come. */
export function divide(
  series: Schedule & { repeat: Repeat },
  { part, now }: { part: Part; now: Date },
): { rest?: Schedule; taken: Schedule[] } {
  const { dueAt, repeat, timeZone } = series;
  const scheduled = (next: Repeat): Schedule[] => {
    const at = nextOccurrence(next, { timeZone, after: new Date(dueAt.getTime() - 1) });
    return at ? [{ repeat: next, timeZone, dueAt: at }] : [];
  };
  if ('spans' in part) {
    const skips = [...(repeat.skips ?? []).filter(({ until }) => until > now.getTime()), ...part.spans];
    const instants = part.spans.flatMap((span) => allWithin(series, span, MAX_NAMED_A_DAY));
    return {
      rest: scheduled({ ...repeat, skips: skips.sort((a, b) => a.from - b.from) })[0],
      taken: instants.map((at) => ({ dueAt: at, repeat: null, timeZone })),
    };
  }
  if (!('rule' in repeat)) return { rest: series, taken: [] };
  const only = (isTaken: boolean): Schedule[] => {
    if ('times' in part) {
      return scheduled({ ...repeat, times: repeat.times?.filter((time) => part.times.includes(time) === isTaken) });
    }
    const weekdays = weekdaysOf(cadenceOf(repeat) as Cadence).filter((day) => part.weekdays.includes(day) === isTaken);
    return scheduled({ ...repeat, rule: changedRule(repeat.rule, { unit: 'week', weekdays }) });
  };
  return { rest: only(false)[0], taken: only(true) };
}
