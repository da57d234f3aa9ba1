import { Temporal } from 'temporal-polyfill';
import { type Block, textLine, textOf } from './blocks.ts';
import { type Stamp, stampLine, utcLine, writtenValue } from './stamps.ts';
import { UTC, zoneNamed } from './zones.ts';

const DESCRIBED_YEARS = 20;

/** When an event is. Times are instants, and those of an all-day event are midnights in `timeZone`. */
export interface Timing {
  start: number;
  end: number;
  isAllDay: boolean;
  timeZone: string;
  /** The value of an RRULE. */
  rule?: string;
  /** The starts that the rule leaves out. */
  skips?: number[];
}

/** A VTIMEZONE that lists the zone's changes, from an instant on. */
function zoneBlock(timeZone: string, from: number): Block {
  const first = Temporal.Instant.fromEpochMilliseconds(from).toZonedDateTimeISO(timeZone).subtract({ years: 1 });
  const observances = new Map<string, Block>();
  let before = first;
  for (let at: Temporal.ZonedDateTime | null = first; at && at.year <= first.year + DESCRIBED_YEARS; ) {
    const offsets = [`TZOFFSETFROM:${before.offset.replace(':', '')}`, `TZOFFSETTO:${at.offset.replace(':', '')}`];
    const wall = writtenValue({ wall: at.epochMilliseconds + before.offsetNanoseconds / 1e6, isDate: false });
    const name = at.offsetNanoseconds > before.offsetNanoseconds ? 'DAYLIGHT' : 'STANDARD';
    observances.set(wall, { name, lines: [`DTSTART:${wall}`, ...offsets], children: [] });
    [before, at] = [at, at.getTimeZoneTransition('next')];
  }
  return { name: 'VTIMEZONE', lines: [`TZID:${timeZone}`], children: [...observances.values()] };
}

/** The text of a new event. One that repeats has a zone, so that it keeps its hour when the clocks change. */
export function newEvent(event: Timing & { uid: string; title: string; location?: string; now: Date }): string {
  const { uid, title, location, start, end, isAllDay, timeZone, rule, skips = [], now } = event;
  const isZoned = Boolean(rule) && !isAllDay;
  function stamp(instant: number): Stamp {
    const wall = zoneNamed(timeZone).wallAt(instant);
    if (isAllDay) return { wall, isDate: true };
    return isZoned ? { wall, zoneId: timeZone, isDate: false } : { wall: instant, zone: UTC, isDate: false };
  }
  const lines = [
    `UID:${uid}`,
    utcLine('DTSTAMP', now),
    textLine('SUMMARY', title),
    location ? textLine('LOCATION', location) : [],
    stampLine('DTSTART', stamp(start)),
    stampLine('DTEND', stamp(end)),
    rule ? `RRULE:${rule}` : [],
    skips.map((skip) => stampLine('EXDATE', stamp(skip))),
    isAllDay ? 'TRANSP:TRANSPARENT' : [],
  ].flat();
  return textOf({
    name: 'VCALENDAR',
    lines: ['VERSION:2.0', 'PRODID:-//Sayso//Sayso//EN'],
    children: [...(isZoned ? [zoneBlock(timeZone, start)] : []), { name: 'VEVENT', lines, children: [] }],
  });
}
