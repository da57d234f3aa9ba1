import type { Span } from '#language/schedule/types';
import { DAY_MS } from '#runtime/durations';
import type { Entry, Length, Version } from './read.ts';
import { type Stamp, startOfDay, wallIn } from './stamps.ts';
import type { Zone } from './zones.ts';

/** No wall clock is further from UTC than this. */
const MARGIN_MS = 15 * 3_600_000;

export interface Occurrence {
  version: Version;
  /** The wall time at which its series first put it. */
  key: number;
  start: number;
  end: number;
}

export function lengthOf({ start, end }: Pick<Version, 'start' | 'end'>): Length {
  const ms = 'wall' in end ? end.wall - start.wall : end.days * DAY_MS + end.ms;
  if (start.isDate) return { days: Math.max(1, Math.round(ms / DAY_MS)), ms: 0 };
  if (!('wall' in end)) return end;
  const exact = start.zone ? (end.zone ?? start.zone).instantAt(end.wall) - start.zone.instantAt(start.wall) : ms;
  return { days: 0, ms: Math.max(0, exact) };
}

/** At least as long as it is, without looking a zone up. */
function reachOf({ start, end }: Pick<Version, 'start' | 'end'>): number {
  const ms = 'wall' in end ? end.wall - start.wall : end.days * DAY_MS + end.ms;
  return Math.max(ms, start.isDate ? DAY_MS : 0) + MARGIN_MS;
}

/** A span that holds all of an entry's occurrences, in any zone. */
export function boundsOf({ main, series, overrides }: Entry): Span {
  if (!main || series || overrides.length > 0) return { from: -Infinity, until: Infinity };
  return { from: main.start.wall - MARGIN_MS, until: main.start.wall + reachOf(main) };
}

/**
 * The occurrences that overlap a span, in no order. `home` is the zone of all-day events and floating times. It throws for
 * a rule that is too costly to work out.
 */
export function occurrencesOf({ main, series, overrides }: Entry, { from, until }: Span, home: Zone): Occurrence[] {
  const found: Occurrence[] = [];
  if (main?.isCancelled) return found;

  /** `timing` gives the length, and the zone of `wall`. */
  function add(version: Version, key: number, wall: number, timing: Pick<Version, 'start' | 'end'> = version): void {
    if (version.isCancelled || wall >= until + MARGIN_MS || wall + reachOf(timing) < from) return;
    const [zone, { days, ms }] = [timing.start.zone ?? home, lengthOf(timing)];
    const start = zone.instantAt(wall);
    const end = (days ? zone.instantAt(wall + days * DAY_MS) : start) + ms;
    if (start < until && (end > from || start >= from)) found.push({ version, key, start, end });
  }
  const isExcluded = (key: number): boolean =>
    Boolean(series?.excluded.has(key) || series?.excludedDays.has(startOfDay(key)));

  for (const one of overrides) if (!isExcluded(one.replaces)) add(one, one.replaces, one.start.wall);
  if (!main) return found;
  if (!series) {
    if (!overrides.some(({ replaces }) => replaces === main.start.wall)) add(main, main.start.wall, main.start.wall);
    return found;
  }

  const onward = overrides.filter(({ reachesOn }) => reachesOn);
  const shiftOf = ({ start, replaces }: { start: Stamp; replaces: number }): number =>
    wallIn(main.start, start) - replaces;
  const slack = onward.reduce((most, one) => Math.max(most, Math.abs(shiftOf(one)) + reachOf(one)), 0);
  const keys = new Map<number, Stamp | Length | undefined>([[main.start.wall, undefined]]);
  for (const rule of series.rules)
    for (const wall of rule(from - reachOf(main) - slack, until + MARGIN_MS + slack)) keys.set(wall, undefined);
  for (const { wall, end } of series.added) keys.set(wall, end);
  for (const { replaces } of overrides) keys.delete(replaces);
  for (const [key, end] of keys) {
    if (isExcluded(key)) continue;
    const leader = onward.findLast(({ replaces }) => replaces < key);
    if (leader) add(leader, key, key + leader.start.wall - leader.replaces);
    else add(main, key, key, end ? { start: { ...main.start, wall: key }, end } : main);
  }
  return found;
}
