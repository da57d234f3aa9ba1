import type { Span } from '#language/schedule/types';
import { tryOr } from '#protocol/index';
import { DAY_MS } from '#runtime/durations';
import { lengthOf, occurrencesOf } from '../ics/occurrences.ts';
import type { Entry, Person } from '../ics/read.ts';
import { zoneNamed } from '../ics/zones.ts';
import type { CalendarEvent } from '../services.ts';
import type { Copy } from './copy.ts';
import type { Held, Shelf } from './shelf.ts';

/** A calendar, or a part of one, with its account. */
export interface Source {
  copy: Pick<Copy, 'isOwn' | 'write' | 'account'>;
  shelf: Shelf;
  held: Held[];
}

export interface Found extends CalendarEvent {
  source: Source;
  held: Held;
  /** The wall time at which its series first put it. */
  key: number;
  /** The other people of this occurrence. */
  guests: Person[];
}

export const sourcesIn = (copies: Copy[]): Source[] =>
  copies.flatMap((copy) =>
    copy.shelves().flatMap((shelf) => (shelf.kind === 'calendar' ? { copy, shelf, held: shelf.held } : [])),
  );

export const narrowed = (sources: Source[], keep: (held: Held) => boolean): Source[] =>
  sources.map((source) => ({ ...source, held: source.held.filter(keep) }));

/** Counted from the series' start, an occurrence stays the same one when the whole series moves. */
const idOf = ({ uid, main }: Entry, key: number): string => `${(key - (main?.start.wall ?? 0)) / 1000} ${uid}`;

/**
 * The events that overlap a span: by their start, with all-day ones first. One that the user has declined is left out,
 * and one that two calendars hold is given once, from the one that can be changed.
 */
export function eventsIn(sources: Source[], span: Span, timeZone: string): Found[] {
  const home = zoneNamed(timeZone);
  const found = new Map<string, Found>();
  for (const source of sources) {
    const { copy, shelf } = source;
    for (const held of source.held) {
      if (held.from >= span.until || held.until < span.from) continue;
      const { entry } = held;
      const all = entry.series ? tryOr(() => occurrencesOf(entry, span, home), []) : occurrencesOf(entry, span, home);
      for (const { version, key, start, end } of all) {
        const { title, location, people, isBusy } = version;
        const same = `${start} ${title} ${entry.uid}`;
        const twin = found.get(same);
        if (people.some(({ address, hasDeclined }) => hasDeclined && copy.isOwn(address))) continue;
        if (twin && twin.source !== source && twin.source.shelf.isWritable) continue;
        found.set(twin?.source === source ? `${same} ${key}` : same, {
          id: idOf(entry, key),
          title,
          location,
          calendar: shelf.name,
          start: new Date(start),
          end: new Date(end),
          isAllDay: version.start.isDate,
          isBusy,
          source,
          held,
          key,
          guests: people.filter(({ address }) => !copy.isOwn(address)),
        });
      }
    }
  }
  return [...found.values()].sort(
    (a, b) => +a.start - +b.start || +b.isAllDay - +a.isAllDay || a.title.localeCompare(b.title),
  );
}

const SEARCH_MS = 3 * DAY_MS;

/** The occurrence with an id, wherever it now is. */
export function eventWithId(sources: Source[], id: string, timeZone: string): Found | undefined {
  const uid = id.slice(id.indexOf(' ') + 1);
  const holding = narrowed(sources, ({ entry }) => entry.uid === uid);
  const walls = holding.flatMap(({ held }) =>
    held.flatMap(({ entry: { main, overrides } }) => {
      const key = (main?.start.wall ?? 0) + Number.parseInt(id, 10) * 1000;
      const moved = overrides.filter((one) => one.replaces === key || (one.reachesOn && one.replaces < key));
      return [key, ...moved.map(({ start, replaces }) => start.wall + key - replaces)];
    }),
  );
  return walls
    .flatMap((wall) => eventsIn(holding, { from: wall - SEARCH_MS, until: wall + SEARCH_MS }, timeZone))
    .find((event) => event.id === id);
}

/** An occurrence at the time and with the length that its series gives it. */
export function asUsual(event: Found, timeZone: string): Found {
  const { main } = event.held.entry;
  if (!main) return event;
  const [zone, { days, ms }] = [main.start.zone ?? zoneNamed(timeZone), lengthOf(main)];
  const [start, end] = [zone.instantAt(event.key), zone.instantAt(event.key + days * DAY_MS) + ms];
  return { ...event, start: new Date(start), end: new Date(end), isAllDay: main.start.isDate };
}

export const isSeries = ({ held: { entry } }: Found): boolean =>
  entry.series !== undefined || entry.overrides.length > 1;

export function publicPart(event: Found): CalendarEvent & { repeats: boolean } {
  const { id, title, location, calendar, start, end, isAllDay, isBusy } = event;
  return { id, title, location, calendar, start, end, isAllDay, isBusy, repeats: isSeries(event) };
}
