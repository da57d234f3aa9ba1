import ICAL from 'ical.js';
import { LRUCache } from 'lru-cache';
import { Temporal } from 'temporal-polyfill';
import { findIana, type WindowsZoneName } from 'windows-iana';
import { tryOr } from '#protocol/index';
import { DAY_MS } from '#runtime/durations';
import { type Block, childrenOf, rawValuesOf, textIn, textOf } from './blocks.ts';

/** A wall time is what a clock shows, counted in milliseconds as if it were UTC. */
export interface Zone {
  /** A time that a clock change skips moves on by the gap, and one that occurs twice is the first. */
  instantAt(wall: number): number;
  wallAt(instant: number): number;
}

const MAX_OBSERVANCES = 1000;
/** A rule that changes the clocks about once a year. Any other could take for ever to expand. */
const YEARLY = /^(?=.*FREQ=YEARLY)(?!.*BY(HOUR|MINUTE|SECOND)=\d+,)/i;

export const UTC: Zone = { instantAt: (wall) => wall, wallAt: (instant) => instant };

/** Looking an offset up is slow, and on most days it does not change. */
function zoneWith(lookUp: (instant: number) => number): Zone {
  const byDay = new LRUCache<number, number>({ max: 4000, memoMethod: (day) => lookUp(day * DAY_MS) });
  function offsetAt(instant: number): number {
    const day = Math.floor(instant / DAY_MS);
    const offset = byDay.memo(day);
    return offset === byDay.memo(day + 1) ? offset : lookUp(instant);
  }
  return {
    wallAt: (instant) => instant + offsetAt(instant),
    instantAt(wall) {
      const [before, after] = [offsetAt(wall - DAY_MS), offsetAt(wall + DAY_MS)];
      const isAfter = before !== after && offsetAt(wall - before) !== before && offsetAt(wall - after) === after;
      return wall - (isAfter ? after : before);
    },
  };
}

const named = new LRUCache<string, Zone | false>({
  max: 200,
  memoMethod(name) {
    const lookUp = (instant: number): number =>
      Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(name).offsetNanoseconds / 1e6;
    return tryOr(() => lookUp(0)) !== undefined && zoneWith(lookUp);
  },
});

/** For the user's own zone, which is an IANA name. */
export const zoneNamed = (name: string): Zone => named.memo(name) || UTC;

const described = new LRUCache<string, Zone | false>({
  max: 200,
  memoMethod(text) {
    function made(): Zone {
      const zone = new ICAL.Timezone(ICAL.Component.fromString(text));
      const atWall = (wall: number): number => zone.utcOffset(ICAL.Time.fromJSDate(new Date(wall), true)) * 1000;
      atWall(0);
      return zoneWith((instant) => atWall(instant + atWall(instant + atWall(instant - DAY_MS) - 1)));
    }
    return tryOr(made, false as const);
  },
});

const isExpandable = ({ children }: Block): boolean =>
  children.length > 0 &&
  children.length <= MAX_OBSERVANCES &&
  children.every((one) => rawValuesOf(one, 'RRULE').every((rule) => YEARLY.test(rule)));

/** Outlook's label of a zone: "(UTC-05:00) Eastern Time (US & Canada)", or "(GMT+01.00) Amsterdam, Berlin". */
function labelled(id: string): Zone | undefined {
  const [, hours, minutes, places = ''] = /^\((?:UTC|GMT)(?:([+-]\d\d)[:.](\d\d))?\)\s*(.*)/.exec(id) ?? [];
  if (!places) return undefined;
  const windows = findIana(places.replace(/ Time\b.*/, ' Standard Time') as WindowsZoneName, '001');
  const cities = places.split(/\s*[,/:]\s*/).map((city) => `/${city.replaceAll(' ', '_')}`);
  const ofCity = Intl.supportedValuesOf('timeZone').filter((name) => cities.some((city) => name.endsWith(city)));
  // The bare offset knows no summer time, so it comes last.
  const names = [...windows, ...ofCity, hours ? `${hours}:${minutes}` : 'UTC'];
  return names.map((name) => named.memo(name)).find(Boolean) || undefined;
}

export type Zones = (id: string) => Zone | undefined;

/**
 * The zones of a file. An IANA or a Windows name comes first, since a file's own description may be out of date or cover
 * only some years. A zone that is unknown leaves its times floating.
 */
export function zonesOf(calendar: Block): Zones {
  const blocks = new Map(childrenOf(calendar, 'VTIMEZONE').map((block) => [textIn(block, 'TZID'), block]));
  const found = new Map<string, Zone | undefined>();
  function find(id: string): Zone | undefined {
    const block = blocks.get(id);
    // Some programs put a path of their own before the name, as in /mozilla.org/20050126_1/Europe/Berlin.
    const tails = [3, 2].map((parts) => id.split('/').slice(-parts).join('/'));
    const names = [...findIana(id as WindowsZoneName, '001'), ...tails];
    const zone = names.map((name) => named.memo(name)).find(Boolean);
    return zone || (block && isExpandable(block) && described.memo(textOf(block))) || labelled(id);
  }
  return (id) => {
    if (!found.has(id)) found.set(id, id ? find(id) : undefined);
    return found.get(id);
  };
}
