import { addDays, dayIn } from '#language/dates/calendar';
import { type Clock, DAY_PARTS, halvesOf, inPart, minutesOf } from '#language/dates/clock';
import { type DayName, isBareWeekday } from '#language/dates/day-name';
import { type Cadence, weekdaysOf } from '#language/dates/when';
import { spanOfDays } from '#language/dates/zones';
import { spansNamed } from '#language/schedule/days';
import { allWithin, firstWithin } from '#language/schedule/occurrences';
import { cadenceOf } from '#language/schedule/rule';
import { instantSpan } from '#language/schedule/span';
import { clockAtInstant, clockIn, clocksOf, LATEST_AFTERNOON_HOUR } from '#language/schedule/times';
import type { Span } from '#language/schedule/types';
import type { Listener } from '../replies.ts';
import { ALARM } from '../say.ts';
import { nextOnly, type Part } from '../schedule/series.ts';
import { grammar, isWaking } from '../sentences/grammar.ts';
import type { NamedReminder, StoredReminder } from '../store.ts';
import { contradicts, likeness, SURE } from './likeness.ts';
import type { Reference } from './reference.ts';

/** The likeness of one that has every word, but is of another kind or at another time. */
export const NEAR = 1;
const MAX_A_DAY = 100;

export interface Match {
  reminder: NamedReminder;
  /** Set when the words name only some occurrences of a repeat. */
  part?: Part;
  /** `SURE`, or from 0 to 1 for one that only resembles what was named. */
  score: number;
}

function isAtTime(own: Clock, { clocks, part }: Reference['times']): boolean {
  if (clocks) {
    const meant = clocks.flatMap((clock) => (part ? (inPart(clock, part) ?? []) : halvesOf(clock)));
    return meant.some((clock) => (minutesOf(clock) - minutesOf(own)) % 1440 === 0);
  }
  if (!part) return true;
  const { from, until } = DAY_PARTS[part];
  const end = part === 'afternoon' ? LATEST_AFTERNOON_HOUR : Math.min(until, 24);
  return own.hour % 24 >= (part === 'evening' ? LATEST_AFTERNOON_HOUR - 1 : from) && own.hour % 24 < end;
}

/** A repeat with several times of day is named only at those that were said. */
function atTimes(match: Match, times: Reference['times'], { timeZone }: Listener): Match {
  const { reminder, part } = match;
  const { repeat, dueAt } = reminder;
  if (!times.clocks && !times.part) return match;
  const isMeant = (at: Date): boolean => isAtTime(clockAtInstant(at, timeZone), times);
  const clocks = clocksOf(reminder);
  const meant = clocks.filter((clock) => isAtTime(clock, times));
  const isMinutely = cadenceOf(repeat)?.unit === 'minute';
  if (!isMinutely && (meant.length === clocks.length || (clocks.length === 1 && isMeant(dueAt)))) return match;

  const missed = { ...match, score: Math.min(match.score, NEAR / 2) };
  if (!repeat || (!isMinutely && meant.length === 0)) return missed;
  if (!part && 'rule' in repeat && repeat.times) {
    return { ...match, part: { times: repeat.times.filter((time) => isAtTime(clockIn(time), times)) } };
  }
  if (part && !('spans' in part)) return missed;
  const all = (part?.spans ?? [{ from: 0, until: Infinity }]).flatMap((span) => allWithin(reminder, span, MAX_A_DAY));
  const spans = all.filter(isMeant).map(instantSpan);
  return spans.length > 0 ? { ...match, part: { spans: part || !isMinutely ? spans : spans.slice(0, 1) } } : missed;
}

/** A span for each day that was named. Today's weekday is next week's, unless one of these is still to come today. */
export async function spansOf(days: DayName[], among: Match[], listener: Listener): Promise<Span[]> {
  const { now, timeZone } = listener;
  const today = dayIn(now, timeZone);
  const isOver = (name: DayName): boolean =>
    isBareWeekday(name) &&
    name.weekday === today.getUTCDay() &&
    !among.some(({ reminder }) => firstWithin(reminder, spanOfDays(today, timeZone)));
  const spans = await spansNamed(
    days.filter((name) => !isOver(name)),
    listener,
  );
  return days.some(isOver)
    ? [...spans, spanOfDays(addDays(today, 7), timeZone)].sort((a, b) => a.from - b.from)
    : spans;
}

/** The match on those days alone. Undefined when it has nothing on any of them. */
export function onDays(match: Match, spans: Span[]): Match | undefined {
  const { reminder } = match;
  const held = spans.filter((span) => firstWithin(reminder, span));
  if (held.length === 0) return undefined;
  return reminder.repeat ? { ...match, part: { spans: held } } : match;
}

function withCadence(match: Match, { unit, weekdays }: Cadence): Match | undefined {
  const cadence = cadenceOf(match.reminder.repeat);
  if (!cadence) return undefined;
  if (!weekdays) return cadence.unit === unit ? match : { ...match, score: Math.min(match.score, NEAR) };
  const own = weekdaysOf(cadence);
  const shared = own.filter((day) => weekdays.includes(day));
  if (shared.length === 0) return undefined;
  return shared.length === own.length ? match : { ...match, part: { weekdays: shared } };
}

function kindScore({ plan, text }: StoredReminder, { kind, topic, times }: Reference, language: string): number {
  if (kind === 'routine') return plan ? SURE : topic ? NEAR : 0;
  // Clearing the reminders must not take the morning's alarm, or a routine, with them.
  if (kind === 'reminder') return !plan && text !== ALARM ? SURE : topic || Object.keys(times).length > 0 ? NEAR : 0;
  if (kind !== 'alarm' || (!plan && (topic || isWaking(text)))) return SURE;
  return grammar.holds('alarm', text, language) ? NEAR : 0;
}

function topicScore({ text, isHidden }: NamedReminder, topic: string, language: string): number {
  if (!topic || (isHidden && grammar.read('private', topic, language))) return SURE;
  return Math.min(likeness(topic, text, language), contradicts(topic, text, language) ? NEAR : SURE);
}

function firstTime({ reminder, part }: Match): number {
  const [span] = part && 'spans' in part ? part.spans : [];
  return Number((span && firstWithin(reminder, span)) ?? reminder.dueAt);
}

/** Those of the reminders that a reference could mean, the earliest first. */
export async function narrow(reminders: NamedReminder[], reference: Reference, listener: Listener): Promise<Match[]> {
  const { topic, times, isOnce } = reference;
  const { language } = listener;
  const alike = reminders
    .map((reminder): Match => {
      return {
        reminder,
        score: Math.min(topicScore(reminder, topic, language), kindScore(reminder, reference, language)),
      };
    })
    .filter(({ score }) => score > 0);
  const spans = await spansOf(
    times.days ?? [],
    alike.filter(({ score }) => score === SURE),
    listener,
  );

  function onItsDays(match: Match): Match | undefined {
    if (times.cadence) return withCadence(match, times.cadence);
    if (spans.length === 0) return match;
    // A whole repeat is never offered in place of one of its days.
    const isOffered = topic && !match.reminder.repeat;
    return onDays(match, spans) ?? (isOffered ? { ...match, score: Math.min(match.score, NEAR / 2) } : undefined);
  }
  return alike
    .flatMap((match) => onItsDays(match) ?? [])
    .map((match) => atTimes(match, times, listener))
    .map((match) =>
      isOnce && match.reminder.repeat && !match.part ? { ...match, part: nextOnly(match.reminder) } : match,
    )
    .map((match) => ({ match, at: firstTime(match) }))
    .sort((a, b) => a.at - b.at)
    .map(({ match }) => match);
}
