import ICAL from 'ical.js';
import { oneLine } from '#language/sentence';
import { tryOr } from '#protocol/index';
import { DAY_MS } from '#runtime/durations';
import { type Block, childrenOf, propertiesOf, rawValuesOf, textIn } from './blocks.ts';
import { type Recurrence, recurrenceOf } from './rule.ts';
import { type Stamp, stampIn, stampsOf, startOfDay, wallIn, zoneIdOf } from './stamps.ts';
import { type Zones, zonesOf } from './zones.ts';

const MAX_TEXT_CHARACTERS = 200;
const MAX_RULES = 4;

export interface Person {
  /** In lower case, without `mailto:`. */
  address: string;
  name: string;
  hasDeclined: boolean;
}

/** Days are counted on the wall clock, and the rest exactly. */
export interface Length {
  days: number;
  ms: number;
}

/** What one VEVENT says. */
export interface Version {
  title: string;
  location: string;
  start: Stamp;
  /** Where it ends, or else how long it is. */
  end: Stamp | Length;
  isBusy: boolean;
  isCancelled: boolean;
  people: Person[];
}

/** A VEVENT that takes the place of the occurrence at the wall time `replaces`. */
export interface Override extends Version {
  replaces: number;
  /** The later occurrences follow it. */
  reachesOn: boolean;
}

/** All the VEVENTs of one UID. An invitation to one occurrence has no `main`. */
export interface Entry {
  uid: string;
  main?: Version;
  overrides: Override[];
  /** Set if `main` repeats. */
  series?: {
    rules: Recurrence[];
    added: { wall: number; end?: Stamp | Length }[];
    excluded: Set<number>;
    excludedDays: Set<number>;
  };
}

const plain = (text: string): string => oneLine(text.slice(0, MAX_TEXT_CHARACTERS).replace(/\p{Cc}/gu, ' '));
const is = (block: Block, name: string, value: string): boolean => rawValuesOf(block, name)[0]?.toUpperCase() === value;

function lengthIn(text: unknown): Length | undefined {
  const seconds = tryOr(() => ICAL.Duration.fromString(String(text)));
  if (!seconds || seconds.isNegative) return undefined;
  const days = seconds.weeks * 7 + seconds.days;
  return { days, ms: seconds.toSeconds() * 1000 - days * DAY_MS };
}

export const peopleIn = (event: Block): Person[] =>
  [...propertiesOf(event, 'ORGANIZER'), ...propertiesOf(event, 'ATTENDEE')].map(({ parameters, values }) => ({
    address: plain(String(parameters.email ?? values[0]).replace(/^mailto:/i, '')).toLowerCase(),
    name: plain(String(parameters.cn ?? '')),
    hasDeclined: String(parameters.partstat).toUpperCase() === 'DECLINED',
  }));

export function versionOf(event: Block, zones: Zones): Version | undefined {
  const [written] = [...stampsOf(event, 'DTSTART', zones), ...stampsOf(event, 'RECURRENCE-ID', zones)];
  if (!written) return undefined;
  // Outlook may write an all-day event as midnight in its own zone.
  const isMarked = is(event, 'X-MICROSOFT-CDO-ALLDAYEVENT', 'TRUE') && written.wall === startOfDay(written.wall);
  const start = isMarked ? { wall: written.wall, isDate: true } : written;
  const [duration] = rawValuesOf(event, 'DURATION');
  return {
    title: plain(textIn(event, 'SUMMARY')),
    location: plain(textIn(event, 'LOCATION')),
    start,
    end: stampsOf(event, 'DTEND', zones)[0] ?? ((duration && lengthIn(duration)) || { days: 0, ms: 0 }),
    isBusy: !is(event, 'TRANSP', 'TRANSPARENT') && !is(event, 'X-MICROSOFT-CDO-BUSYSTATUS', 'FREE'),
    isCancelled: is(event, 'STATUS', 'CANCELLED'),
    people: peopleIn(event),
  };
}

/** The wall time of the occurrence that a stamp names. A date names the one on that day. */
export const occurrenceAt = (start: Stamp, stamp: Stamp): number =>
  stamp.isDate ? stamp.wall + start.wall - startOfDay(start.wall) : wallIn(start, stamp);

/** Null if a rule cannot be read. */
function seriesOf(event: Block, start: Stamp, zones: Zones): Entry['series'] | null {
  const written = [...new Set(rawValuesOf(event, 'RRULE').filter(Boolean))];
  const rules = written.slice(0, MAX_RULES).flatMap((rule) => recurrenceOf(rule, start) ?? []);
  if (rules.length < written.length) return null;
  const added = propertiesOf(event, 'RDATE').flatMap((property) =>
    property.values.flatMap((value) => {
      const [from, to] = [value].flat();
      const stamp = stampIn(from, zoneIdOf(property), zones);
      const end = to ? (lengthIn(to) ?? stampIn(to, zoneIdOf(property), zones)) : undefined;
      return stamp ? { wall: occurrenceAt(start, stamp), end } : [];
    }),
  );
  const skipped = stampsOf(event, 'EXDATE', zones);
  if (rules.length + added.length + skipped.length === 0) return undefined;
  return {
    rules,
    added,
    excluded: new Set(skipped.map((stamp) => wallIn(start, stamp))),
    excludedDays: new Set(skipped.filter(({ isDate }) => isDate).map(({ wall }) => wall)),
  };
}

export const sequenceOf = (event: Block): number => Number(rawValuesOf(event, 'SEQUENCE')[0]) || 0;
export const isOverride = (event: Block): boolean => rawValuesOf(event, 'RECURRENCE-ID').length > 0;

function entryOf(uid: string, events: Block[], zones: Zones): Entry | undefined {
  const block = events.findLast((event) => !isOverride(event));
  const main = block && versionOf(block, zones);
  const series = block && main && seriesOf(block, main.start, zones);
  if ((block && !main) || series === null) return undefined;
  const overrides = new Map<number, Override>();
  for (const event of events.filter(isOverride)) {
    const [[stamp], version] = [stampsOf(event, 'RECURRENCE-ID', zones), versionOf(event, zones)];
    if (!stamp || !version) continue;
    const replaces = main ? occurrenceAt(main.start, stamp) : stamp.wall;
    const reachesOn = /^thisandfuture$/i.test(String(propertiesOf(event, 'RECURRENCE-ID')[0]?.parameters.range));
    overrides.set(replaces, { ...version, title: version.title || (main?.title ?? ''), replaces, reachesOn });
  }
  return { uid, main, series, overrides: [...overrides.values()].sort((a, b) => a.replaces - b.replaces) };
}

/** A time with no zone is in the one that Google names for the whole file, if there is one. */
export function zonesIn(calendar: Block): Zones {
  const [zones, usual] = [zonesOf(calendar), textIn(calendar, 'X-WR-TIMEZONE')];
  return (id) => zones(id) ?? zones(usual);
}

/** The entries of a VCALENDAR, one at a time. One that cannot be read is undefined. */
export function* entriesIn(calendar: Block): Generator<Entry | undefined> {
  const zones = zonesIn(calendar);
  const byUid = new Map<string, Block[]>();
  for (const event of childrenOf(calendar, 'VEVENT')) {
    const uid = rawValuesOf(event, 'UID')[0] ?? '';
    if (!byUid.get(uid)?.push(event)) byUid.set(uid, [event]);
  }
  for (const [uid, all] of byUid) {
    // Of several versions, the one with the highest sequence holds.
    const events = all.toSorted((a, b) => sequenceOf(a) - sequenceOf(b));
    const top = sequenceOf(events.findLast((event) => !isOverride(event)) ?? calendar);
    const mains = events.filter((event) => !isOverride(event) && (!uid || sequenceOf(event) === top));
    // Some feeds give different events one UID, or none.
    const distinct = new Map(mains.map((one) => [rawValuesOf(one, 'DTSTART') + textIn(one, 'SUMMARY'), one]));
    if (distinct.size < 2 || events.some(isOverride)) yield entryOf(uid, events, zones);
    else for (const [key, event] of distinct) yield entryOf(`${uid} ${key}`, [event], zones);
  }
}
