import { DAY_MS } from '#runtime/durations';
import { eventsIn, type Found, isSeries, narrowed, type Source } from '../copy/agenda.ts';
import type { Timing } from '../ics/create.ts';

/** How far ahead a series is checked. */
const SERIES_MS = 366 * DAY_MS;

/** An event with no length still takes its instant. */
const spanOf = (start: Date | number, end: Date | number) => ({ from: +start, until: Math.max(+end, +start + 1) });

/**
 * The event that is at this time in a resource, and those that it clashes with. With `isWhole`, that covers its later
 * occurrences too. Another series is given once, at its first clash.
 */
export function placedAt(
  sources: Source[],
  { url, timing, isWhole }: { url: string; timing: Timing; isWhole: boolean },
  timeZone: string,
): { own?: Found; clashes: Found[] } {
  const first = spanOf(timing.start, timing.end);
  const holding = narrowed(sources, ({ item }) => item.url === url);
  const own = eventsIn(holding, first, timeZone).find(({ start }) => +start === timing.start);
  if (timing.isAllDay) return { own, clashes: [] };
  const isRepeated = isWhole && own !== undefined && isSeries(own);
  const reach = isRepeated ? { from: first.from, until: first.until + SERIES_MS } : first;
  const spans = isRepeated ? eventsIn(holding, reach, timeZone).map(({ start, end }) => spanOf(start, end)) : [first];

  const clashes = new Map<Found['held'], Found>();
  for (const other of eventsIn(sources, reach, timeZone)) {
    const isOwn = other.held.item.url === url && (isRepeated || other.id === own?.id);
    if (isOwn || !other.isBusy || clashes.has(other.held)) continue;
    const { from, until } = spanOf(other.start, other.end);
    if (spans.some((span) => span.from < until && from < span.until)) clashes.set(other.held, other);
  }
  return { own, clashes: [...clashes.values()] };
}
