import { WEEKDAYS } from '#language/dates/calendar';
import { dateAt, spanOf } from '#language/dates/zones';
import { dayNamed, type Moment, nextOccurrence } from './schedule.ts';
import type { Repeat, Schedule, Span } from './store.ts';

/** Some of a repeat's occurrences: those within spans of time, or those on some days of every week. */
export type Part = { spans: Span[] } | { weekdays: number[] };

/** The first occurrence within a span that is still to be delivered. */
export function firstWithin({ dueAt, repeat, timeZone }: Schedule, { from, until }: Span): Date | undefined {
  const isLater = repeat && dueAt.getTime() < from;
  const at = isLater ? nextOccurrence(repeat, { timeZone, after: new Date(from - 1) }) : dueAt;
  return at.getTime() >= from && at.getTime() < until ? at : undefined;
}

/** A span for each day that the words name. Today's weekday means next week's once `schedules` have nothing left today. */
export async function spansNamed(words: string, schedules: Schedule[], moment: Moment): Promise<Span[]> {
  const { now, timeZone } = moment;
  const today = dateAt(now, timeZone);
  if (/^(?:this|next|\w+ the) week(?:end)?$/.test(words)) {
    const sunday = today.add({ days: 7 - today.dayOfWeek + (words.startsWith('next') ? 7 : 0) });
    const length = words.endsWith('end') ? 2 : 7;
    return Array.from({ length }, (_, index) => spanOf(sunday.subtract({ days: length - 1 - index }), timeZone));
  }
  if (/^(?:this|next) month$/.test(words)) {
    const first = today.with({ day: 1 }).add({ months: words.startsWith('next') ? 1 : 0 });
    return Array.from({ length: first.daysInMonth }, (_, days) => spanOf(first.add({ days }), timeZone));
  }
  const day = await dayNamed(words, moment);
  const span = spanOf(day, timeZone);
  const isLeft = ({ dueAt, repeat, timeZone: zone }: Schedule): boolean =>
    (repeat ? nextOccurrence({ ...repeat, skips: [] }, { timeZone: zone, after: now }) : dueAt).getTime() < span.until;
  const isOver = WEEKDAYS.includes(words.replace(/^on /, '')) && day.equals(today) && !schedules.some(isLeft);
  return [isOver ? spanOf(day.add({ weeks: 1 }), timeZone) : span];
}

/** Only the next occurrence. Its whole day goes with it, so that the day stays free if the repeat gets another time. */
export function nextOnly({ dueAt, repeat, timeZone }: Schedule): Part {
  const instant = { from: dueAt.getTime(), until: dueAt.getTime() + 1 };
  return { spans: [repeat?.unit === 'minute' ? instant : spanOf(dateAt(dueAt, timeZone), timeZone)] };
}

/** The days of a part that holds many occurrences on each, as a day of "every two hours" does. */
export function crowdedDays({ repeat }: Schedule, part?: Part): Span[] {
  const spans = repeat?.unit === 'minute' && part && 'spans' in part ? part.spans : [];
  return spans.filter(({ from, until }) => until - from > 1);
}

export function weekdaysOf({ unit, every, weekdays }: Repeat): number[] {
  return weekdays ?? (unit === 'day' && every === 1 ? [...WEEKDAYS.keys()] : []);
}

/** A repeat without a part of it, and that part as schedules of its own. */
export function divide(
  series: Schedule & { repeat: Repeat },
  { part, now }: { part: Part; now: Date },
): { rest: Schedule; taken: Schedule[] } {
  const { dueAt, repeat, timeZone } = series;
  const changed = (changes: Partial<Repeat>): Schedule => {
    const next = { ...repeat, ...changes };
    return { repeat: next, timeZone, dueAt: nextOccurrence(next, { timeZone, after: new Date(dueAt.getTime() - 1) }) };
  };
  if ('weekdays' in part) {
    const others = weekdaysOf(repeat).filter((day) => !part.weekdays.includes(day));
    return {
      rest: changed({ unit: 'week', weekdays: others }),
      taken: [changed({ unit: 'week', weekdays: part.weekdays })],
    };
  }
  const skips = [...(repeat.skips ?? []).filter(({ until }) => until > now.getTime()), ...part.spans];
  const instants = part.spans.flatMap((span) => firstWithin(series, span) ?? []);
  return {
    rest: changed({ skips: skips.sort((a, b) => a.from - b.from) }),
    taken: instants.map((at) => ({ dueAt: at, repeat: null, timeZone })),
  };
}
