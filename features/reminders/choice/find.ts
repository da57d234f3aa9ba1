import type { DayName } from '#language/dates/day-name';
import { readWhen } from '#language/dates/read';
import { together, type When } from '#language/dates/when';
import { languagesFrom } from '#language/files';
import { decline, type Listener } from '../replies.ts';
import { ALARM } from '../say.ts';
import { grammar } from '../sentences/grammar.ts';
import type { NamedReminder } from '../store.ts';
import { SURE } from './likeness.ts';
import { type Match, NEAR, narrow } from './match.ts';
import { picksOut, type Reference } from './reference.ts';

/** The words that point at reminders, as a tool is given them. */
export interface Pointer {
  which?: string | null;
  /** Words for a day, or another time, that stood apart from `which`. */
  day?: string;
  /** Of a repeat, only the next occurrence is meant, unless a day is named. */
  once?: boolean;
}

export const isSure = ({ score }: Match): boolean => score === SURE;

interface Found {
  matches: Match[];
  isAll: boolean;
  /** No alarm has the name that was asked about, so these are the ones without a name. */
  areUnnamed?: boolean;
}

/** A month's name by itself. */
function monthIn(words: string, { language }: Listener): When | undefined {
  const month = grammar.read<DayName>('whole_month', words, language);
  return month && { days: [month] };
}

/** The readings that leave the fewest words to the subject come first. The last takes them all as the subject. */
function referencesIn({ which, day, once }: Pointer, listener: Listener): Reference[] {
  const words = which?.trim() ?? '';
  const read = languagesFrom(listener.language)
    .flatMap((language) => (words ? grammar.readAll<Reference>('reference', words, language) : []))
    .sort((a, b) => a.topic.length - b.topic.length);
  const literal: Reference = { isAll: false, isOnce: false, topic: words, times: {} };
  const also = day ? (readWhen([day], listener.language) ?? monthIn(day, listener)) : {};
  if (!also || !picksOut(also)) decline(listener, 'none_like_that');
  return [...read, literal].map((reference) => ({
    ...reference,
    isOnce: reference.isOnce || Boolean(once),
    times: together(reference.times, also) ?? { ...reference.times, ...also },
  }));
}

/** The sure ones, or else the nearest. */
export function best(matches: Match[]): Match[] {
  const top = Math.max(...matches.map(({ score }) => score));
  const tied = matches.filter(({ score }) => score === top);
  // "The weekday alarm" is the one for just those days, rather than five days of a daily one.
  const whole = tied.filter(({ part }) => !part || !('weekdays' in part));
  return whole.length > 0 ? whole : tied;
}

const placed = (matches: Match[], { place }: Reference): Match[] =>
  place === undefined ? matches : matches.slice(place > 0 ? place - 1 : place).slice(0, 1);

/** What the words point at, by their first reading that is sure of something, or else what is near by the very first. */
export async function findReminders(
  reminders: NamedReminder[],
  pointer: Pointer,
  { listener, toRead }: { listener: Listener; toRead?: boolean },
): Promise<Found> {
  const [first, ...others] = referencesIn(pointer, listener) as [Reference, ...Reference[]];
  async function by(reference: Reference, among = reminders): Promise<Found> {
    // Asked what reminders there are, Sayso tells of alarms and routines too.
    const kind = toRead && reference.kind === 'reminder' ? undefined : reference.kind;
    const all = await narrow(among, { ...reference, kind }, listener);
    const fitting = toRead && all.some(isSure) ? all.filter(isSure) : best(all);
    return {
      matches: placed(fitting, reference).filter(({ score }) => !toRead || score >= NEAR),
      isAll: reference.isAll,
    };
  }
  const plain = await by(first);
  const month = toRead && monthIn(first.topic, listener);
  const times = month && together(first.times, month);
  if (times) {
    // "For April" may be a month or a person, so both are told.
    const { matches } = await by({ ...first, topic: '', times });
    const named = plain.matches.filter(
      (one) => isSure(one) && !matches.some(({ reminder }) => reminder === one.reminder),
    );
    return { ...plain, matches: [...matches, ...named] };
  }
  if (plain.matches.some(isSure)) return plain;
  if (toRead && first.kind === 'alarm' && first.topic && plain.matches.length === 0) {
    const unnamed = reminders.filter(({ text }) => text === ALARM);
    return { ...(await by({ ...first, topic: '' }, unnamed)), areUnnamed: true };
  }
  // A subject may have words about time of its own: "book Friday's table". But "my morning alarm" is not "morning pills".
  for (const reference of first.kind === 'alarm' ? [] : others) {
    const found = await by(reference);
    if (found.matches.some(isSure)) return found;
  }
  return plain;
}
