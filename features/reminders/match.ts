import { wallClock } from '#language/dates/calendar';
import { ALARM, isWaking, type Listener, PRIVATE } from './say.ts';
import { baseClock } from './schedule.ts';
import { firstWithin, nextOnly, type Part, spansNamed, weekdaysOf } from './series.ts';
import type { NamedReminder, Span, StoredReminder } from './store.ts';
import { contradicts, likeness, SURE } from './subject.ts';
import type { Reference, Times } from './which.ts';

/** The likeness of one that has every word, but is of another kind or at another time. */
const NEAR = 1;

export interface Match {
  reminder: NamedReminder;
  /** Set when the words name only some occurrences of a repeat. */
  part?: Part;
  /** `SURE`, or from 0 to 1 for one that only resembles what was named. */
  score: number;
}

function isAtTime(reminder: StoredReminder, { clock, hours }: Times, { timeZone }: Listener): boolean {
  const wall = wallClock(reminder.dueAt, timeZone);
  return [baseClock(reminder), { hour: wall.getUTCHours(), minute: wall.getUTCMinutes() }].some(({ hour, minute }) => {
    if (hours && !clock) return hour >= hours[0] && hour < hours[1];
    return !clock || (clock.minute === minute && clock.hour % 24 === (clock.eitherHalf ? hour % 12 : hour));
  });
}

/** The match on those days alone. Undefined when it has nothing on any of them. */
export function onDays(match: Match, spans: Span[]): Match | undefined {
  const { reminder } = match;
  const held = spans.filter((span) => firstWithin(reminder, span));
  if (held.length === 0) return undefined;
  return reminder.repeat ? { ...match, part: { spans: held } } : match;
}

function withCadence(match: Match, { unit, weekdays }: NonNullable<Times['cadence']>): Match | undefined {
  const { repeat } = match.reminder;
  if (!repeat) return undefined;
  if (!weekdays) return repeat.unit === unit ? match : { ...match, score: Math.min(match.score, NEAR) };
  const own = weekdaysOf(repeat);
  const shared = own.filter((day) => weekdays.includes(day));
  if (shared.length === 0) return undefined;
  return shared.length === own.length ? match : { ...match, part: { weekdays: shared } };
}

function kindScore({ plan, text }: StoredReminder, { kind, subject, words }: Reference): number {
  if (kind === 'routine') return plan ? SURE : Math.min(subject.length, NEAR);
  // Clearing the reminders must not take the morning's alarm, or a routine, with them.
  if (kind === 'reminder') return !plan && text !== ALARM ? SURE : Math.min(words.length, NEAR);
  if (kind !== 'alarm' || (!plan && (isWaking(text) || subject.length > 0))) return SURE;
  return /\balarm/i.test(text) ? NEAR : 0;
}

export async function spansOf(days: string[], among: Match[], listener: Listener): Promise<Span[]> {
  const reminders = among.map(({ reminder }) => reminder);
  const spans = (await Promise.all(days.map((words) => spansNamed(words, reminders, listener)))).flat();
  return [...new Map(spans.map((span) => [span.from, span])).values()].sort((a, b) => a.from - b.from);
}

/** Those of `matches` that a reference could mean, each scored no higher than it was. */
export async function narrow(matches: Match[], reference: Reference, listener: Listener): Promise<Match[]> {
  const { words, subject, times, isOnce } = reference;
  const scored = (match: Match, ...scores: number[]): Match => ({
    ...match,
    score: Math.min(match.score, kindScore(match.reminder, reference), ...scores),
  });
  const alike = ({ reminder: { text, isHidden } }: Match, said: string[]): number =>
    isHidden && said.join(' ') === PRIVATE
      ? SURE
      : Math.min(likeness(said, text), contradicts(words.join(' '), text) ? NEAR : SURE);

  const byTime = matches.map((match) =>
    scored(match, alike(match, subject), isAtTime(match.reminder, times, listener) ? SURE : NEAR / 2),
  );
  const spans = await spansOf(
    times.days,
    byTime.filter(({ score }) => score === SURE),
    listener,
  );

  return matches
    .flatMap((match, index): Match | [] => {
      // A subject may have words about time of its own: "book Friday's table".
      const mayBeAllSubject = subject.length > 0 || !match.reminder.repeat;
      if (mayBeAllSubject && alike(match, words) === SURE) return scored(match);
      const timed = byTime[index] as Match;
      if (times.cadence) return withCadence(timed, times.cadence) ?? [];
      if (spans.length === 0) return timed;
      // A whole repeat is never offered in place of one of its days.
      const onAnotherDay = subject.length > 0 && !match.reminder.repeat && scored(timed, NEAR / 2);
      return onDays(timed, spans) ?? (onAnotherDay || []);
    })
    .filter(({ score }) => score > 0)
    .map((match) => {
      const { repeat } = match.reminder;
      const isNextOnly = repeat?.unit === 'minute' && times.clock ? true : isOnce && !match.part;
      return repeat && isNextOnly ? { ...match, part: nextOnly(match.reminder) } : match;
    });
}
