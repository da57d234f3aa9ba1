import { dayIn } from '#language/dates/calendar';
import { halvesOf } from '#language/dates/clock';
import { fold } from '#language/matcher/index';
import { decline } from '#language/schedule/replies';
import type { Listener, Phrases, Span } from '#language/schedule/types';
import { DAY_MS } from '#runtime/durations';
import { eventsIn, eventWithId, type Found, narrowed, type Source } from './copy/agenda.ts';
import { grammar, mentions, without } from './grammar.ts';
import { type Period, periodOf } from './times/period.ts';
import { readTimes, type Times } from './times/read.ts';

/** Without a day, the search goes this far ahead, and on to the next step only if it found nothing. */
const STEPS_DAYS = [62, 400, 1500];
const MIN_STEM = 4;

/** How the user points at events. */
export interface Pointer {
  what?: string | null;
  when?: Phrases;
  /** Only the first that is still to begin. */
  next?: boolean;
  /** An occurrence that was just spoken of, or chosen. */
  id?: string;
  toChange?: boolean;
}

export interface Matches {
  events: Found[];
  period?: Period;
  /** The events have the words that were said. Otherwise only "meeting" or the like was said, and any event is one. */
  areNamed: boolean;
}

const wordsIn = (text: string): string[] =>
  fold(text)
    .split(' ')
    .filter((word) => /[\p{L}\p{N}]/u.test(word) && word !== 's');

/** A word fits another that it begins, as "Zahnarzt" does "Zahnarzttermin", and its own plural. */
const fits = (said: string, own: string): boolean =>
  said === own ||
  (said.length >= MIN_STEM && own.startsWith(said)) ||
  (own.length >= MIN_STEM && /^e?s$/.test(said.replace(own, '')) && said.startsWith(own));

const hasAll = (words: string[], text: string): boolean => {
  if (!words.every((word) => text.includes(word.slice(0, MIN_STEM)))) return false;
  const own = text.split(' ');
  return words.every((word) => own.some((one) => fits(word, one)));
};

const textOf = ({ title, location, guests }: Found): string =>
  fold([title, location, ...guests.map(({ name }) => name)].join(' '));

/** The words to look for, the strictest first: with "appointment" and the like, and then without. */
function wordings(what: string, language: string): string[][] {
  const plain = without('function_word', without('possessive', what, language), language);
  // A time that is part of a name has to be there.
  if (mentions('piece', what, language)) return [wordsIn(what)];
  const bare = without('kind', plain, language)
    .split(/\s+/)
    .map((word) => grammar.read<string>('compound_kind', word, language) ?? word)
    .join(' ');
  return [wordsIn(plain), wordsIn(bare)];
}

/** Whether any event, at any time, has these words. */
export const isKnown = (sources: Source[], what: string, language: string): boolean =>
  wordings(what, language).some(
    (words) => words.length > 0 && sources.some(({ held }) => held.some((one) => hasAll(words, one.words))),
  );

export function eventsDuring(sources: Source[], { spans }: Pick<Period, 'spans'>, timeZone: string): Found[] {
  const whole = { from: spans[0]?.from ?? 0, until: spans.at(-1)?.until ?? 0 };
  const overlaps = ({ start, end }: Found, { from, until }: Span): boolean =>
    +start < until && (+end > from || +start >= from);
  return eventsIn(sources, whole, timeZone).filter((event) => spans.some((span) => overlaps(event, span)));
}

function coming(sources: Source[], keep: (event: Found) => boolean, { now, timeZone }: Listener): Found[] {
  for (const days of STEPS_DAYS) {
    const found = eventsIn(sources, { from: +now, until: +now + days * DAY_MS }, timeZone).filter(keep);
    if (found.length > 0) return found;
  }
  return [];
}

/** "My 8 o'clock" may be in either half of the day, and is what begins then, if anything does. */
async function during(sources: Source[], times: Times, listener: Listener): Promise<Found[]> {
  const [clock] = times.clocks ?? [];
  const each = clock && !times.untilClock ? halvesOf(clock).map((one) => ({ ...times, clocks: [one] })) : [times];
  const periods = await Promise.all(each.map((one) => periodOf(one, listener)));
  const all = periods.flatMap((period) => eventsDuring(sources, period, listener.timeZone));
  const starts = new Set(periods.flatMap(({ spans }) => spans.map(({ from }) => from)));
  const timed = clock ? all.filter(({ isAllDay }) => !isAllDay) : all;
  const beginning = periods[0]?.clock === 'at' ? timed.filter(({ start }) => starts.has(+start)) : [];
  return beginning.length > 0 ? beginning : timed;
}

/** A model may give the day with the name, as in "the dentist on Friday". */
function divided({ what, when }: Pointer, sources: Source[], language: string): { what: string; when: Phrases } {
  const name = what?.trim() ?? '';
  if (when?.length || !mentions('piece', name, language) || isKnown(sources, name, language))
    return { what: name, when };
  const [longest] = grammar.find('when', name, language).sort((a, b) => b.text.length - a.text.length);
  return { what: without('when', name, language), when: longest?.text };
}

export async function findEvents(all: Source[], pointer: Pointer, listener: Listener): Promise<Matches> {
  const { language, timeZone, now } = listener;
  if (pointer.id) return { events: [eventWithId(all, pointer.id, timeZone) ?? []].flat(), areNamed: true };
  const { what, when } = divided(pointer, all, language);
  const times = when?.length ? (readTimes(when, language) ?? decline(listener, 'unknown_time')) : undefined;
  const period = times && !times.cadence ? await periodOf(times, listener) : undefined;
  const isDay = ({ start }: Found): boolean =>
    times?.cadence?.weekdays?.includes(dayIn(start, timeZone).getUTCDay()) ?? true;

  // Asked for their appointments, the user wants them all. Told to cancel the meeting, Sayso looks for one of that name.
  const isOnlyKind = wordings(what, language).at(-1)?.length === 0;
  for (const words of wordings(what, language).slice(isOnlyKind && (!pointer.toChange || pointer.next) ? -1 : 0)) {
    const sources = words.length > 0 ? narrowed(all, (held) => hasAll(words, held.words)) : all;
    const keep = (event: Found): boolean =>
      isDay(event) &&
      (words.length === 0 || hasAll(words, textOf(event))) &&
      (!pointer.next || period !== undefined || (event.start >= now && (words.length > 0 || !event.isAllDay)));
    const found =
      times && period ? (await during(sources, times, listener)).filter(keep) : coming(sources, keep, listener);
    // An event that is called that comes before one that is only there, or with them.
    const titled = found.filter(({ title }) => hasAll(words, fold(title)));
    const events = titled.length > 0 ? titled : found;
    const first = events.find(({ isAllDay }) => !isAllDay) ?? events[0];
    if (first) return { events: pointer.next ? [first] : events, period, areNamed: words.length > 0 };
  }
  return { events: [], period, areNamed: wordings(what, language).every((words) => words.length > 0) };
}

/** The first occurrence of each event. */
export const distinct = (events: Found[]): Found[] =>
  [...new Map(events.toReversed().map((one) => [one.held, one])).values()].sort((a, b) => +a.start - +b.start);
