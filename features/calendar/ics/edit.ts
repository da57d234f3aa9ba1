import { DAY_CODES } from '#language/schedule/rule';
import { DAY_MS } from '#runtime/durations';
import { sha256 } from '#runtime/sha256';
import { type Block, blocksIn, childrenOf, isLineOf, propertyIn, rawValuesOf, replacing, textOf } from './blocks.ts';
import type { Timing } from './create.ts';
import { isOverride, occurrenceAt, sequenceOf, type Version, versionOf, zonesIn } from './read.ts';
import { partsOf, ruleOf } from './rule.ts';
import { type Stamp, stampIn, stampLine, stampsOf, startOfDay, utcLine, wallIn, writtenValue } from './stamps.ts';
import { UTC, zoneNamed } from './zones.ts';

// Each edit takes the text of one event's resource and gives the new text. Null means that nothing is left of it.

/** What every write changes, and servers too. */
const STAMPS = ['DTSTAMP', 'LAST-MODIFIED', 'SEQUENCE'];
const TIMES = ['DTSTART', 'DTEND', 'DURATION'];
const REPEATS = ['RRULE', 'RDATE', 'EXDATE', 'EXRULE'];

type NewTime = Pick<Timing, 'start' | 'end' | 'isAllDay' | 'timeZone'>;

function open(text: string) {
  const [calendar = { name: 'VCALENDAR', lines: [], children: [] }] = blocksIn(text);
  const [zones, events] = [zonesIn(calendar), childrenOf(calendar, 'VEVENT')];
  const main = events.findLast((event) => !isOverride(event));
  const startOf = (event: Block): Stamp => (versionOf(event, zones) as Version).start;
  function keyOf(event: Block): number | undefined {
    const [stamp] = stampsOf(event, 'RECURRENCE-ID', zones);
    return stamp && (main ? occurrenceAt(startOf(main), stamp) : stamp.wall);
  }
  const withEvents = (next: Block[]): string =>
    textOf({ ...calendar, children: [...calendar.children.filter(({ name }) => name !== 'VEVENT'), ...next] });
  const repeats = main !== undefined && ['RRULE', 'RDATE'].some((name) => rawValuesOf(main, name).length > 0);
  return { zones, events, main, repeats, startOf, keyOf, withEvents };
}

const touched = (event: Block, now: Date, sequence = sequenceOf(event)): Block =>
  replacing(event, STAMPS, [utcLine('DTSTAMP', now), utcLine('LAST-MODIFIED', now), `SEQUENCE:${sequence + 1}`]);

/** The event at a new time, written in the zone that it had. */
function retimed(event: Block, like: Stamp, { start, end, isAllDay, timeZone }: NewTime): Block {
  const home = zoneNamed(timeZone);
  function stamp(instant: number): Stamp {
    if (isAllDay) return { wall: home.wallAt(instant), isDate: true };
    const wall = (like.zone ?? home).wallAt(instant);
    // The second of two equal times on the night that the clocks go back has no name in its zone.
    const isNamed = !like.isDate && (like.zone ?? home).instantAt(wall) === instant;
    return isNamed ? { ...like, wall } : { wall: instant, zone: UTC, isDate: false };
  }
  const marks = like.isDate === isAllDay ? [] : ['X-MICROSOFT-CDO-ALLDAYEVENT'];
  return replacing(event, [...TIMES, ...marks], [stampLine('DTSTART', stamp(start)), stampLine('DTEND', stamp(end))]);
}

/** Moves a single event, or the occurrence with this key. */
export function withOneMoved(text: string, key: number, to: NewTime, now: Date): string {
  const { events, main, repeats, startOf, keyOf, withEvents } = open(text);
  const own = events.findLast((event) => keyOf(event) === key) ?? (repeats ? undefined : main);
  if (own) return withEvents(events.map((one) => (one === own ? touched(retimed(own, startOf(own), to), now) : one)));
  const series = main as Block;
  const copy = replacing(series, REPEATS, [stampLine('RECURRENCE-ID', { ...startOf(series), wall: key })]);
  return withEvents([...events, touched(retimed(copy, startOf(series), to), now)]);
}

export function withOneCancelled(text: string, key: number, now: Date): string | null {
  const { events, main, repeats, startOf, keyOf, withEvents } = open(text);
  const others = events.filter((event) => keyOf(event) !== key);
  if (!main) return others.length > 0 ? withEvents(others) : null;
  if (!repeats) return null;
  const skipping = replacing(main, [], [stampLine('EXDATE', { ...startOf(main), wall: key })]);
  return withEvents(others.map((event) => (event === main ? touched(skipping, now) : event)));
}

/** Undefined if the rule names days or times that cannot simply move with it. */
function shiftedRule(rule: string, start: Stamp, shift: number): string | undefined {
  const parts = partsOf(rule);
  const days = (startOfDay(start.wall + shift) - startOfDay(start.wall)) / DAY_MS;
  const named = [...parts.keys()].filter((name) => name.startsWith('BY'));
  const codeAt = (wall: number): string => DAY_CODES[new Date(wall).getUTCDay()] as string;
  if (named.some((name) => /HOUR|MINUTE|SECOND/.test(name))) return undefined;
  if (days !== 0 && (named.length > 0 || parts.get('FREQ') !== 'WEEKLY')) {
    if (parts.get('FREQ') !== 'WEEKLY' || named.length > 1 || parts.get('BYDAY') !== codeAt(start.wall))
      return undefined;
    parts.set('BYDAY', codeAt(start.wall + shift));
  }
  const end = stampIn(parts.get('UNTIL'), undefined, () => undefined);
  if (end) {
    const moved = end.isDate ? end.wall + days * DAY_MS : wallIn(start, end) + shift;
    parts.set('UNTIL', writtenValue({ ...end, wall: end.zone && start.zone ? start.zone.instantAt(moved) : moved }));
  }
  return ruleOf(parts);
}

/**
 * Moves a whole series, so that the occurrence with this key comes at the new time. What was cancelled stays cancelled, and
 * what was moved by itself stays where it is. Undefined if its rule does not allow that.
 */
export function withSeriesMoved(text: string, key: number, to: NewTime, now: Date): string | undefined {
  const { zones, events, main, startOf, keyOf, withEvents } = open(text);
  if (!main || startOf(main).isDate !== to.isAllDay || /RANGE=|VALUE=PERIOD|^EXRULE/im.test(text)) return undefined;
  const first = startOf(main);
  const zone = first.zone ?? zoneNamed(to.timeZone);
  const shift = zone.wallAt(to.start) - key;
  const rules = rawValuesOf(main, 'RRULE').map((rule) => shiftedRule(rule, first, shift));
  if (rules.includes(undefined)) return undefined;

  const line = (name: string, wall: number): string => stampLine(name, { ...first, wall: wall + shift });
  const length = zone.wallAt(to.end) - zone.wallAt(to.start);
  const times = (wall: number): string[] => [line('DTSTART', wall), line('DTEND', wall + length)];
  const dates = ['EXDATE', 'RDATE'].flatMap((name) =>
    stampsOf(main, name, zones).map((stamp) => line(name, occurrenceAt(first, stamp))),
  );
  function moved(event: Block): Block {
    const own = keyOf(event);
    if (own === undefined)
      return replacing(
        event,
        [...TIMES, ...REPEATS],
        [...times(first.wall), ...rules.map((one) => `RRULE:${one}`), ...dates],
      );
    const renamed = replacing(event, ['RECURRENCE-ID'], [line('RECURRENCE-ID', own)]);
    // An occurrence with a time of its own keeps it, unless it is the one that the move was said of.
    return own === key || wallIn(first, startOf(event)) === own ? replacing(renamed, TIMES, times(own)) : renamed;
  }
  return withEvents(events.map((event) => touched(moved(event), now)));
}

/** An earlier text as a new version, which other clients take as later than `current`. */
export function reissued(text: string, current: string | null, now: Date): string {
  const { events, withEvents } = open(text);
  const sequence = [...events, ...open(current ?? '').events].reduce((top, one) => Math.max(top, sequenceOf(one)), 0);
  return withEvents(events.map((event) => touched(event, now, sequence)));
}

/** Equal for texts whose events say the same, however a server orders and quotes them. Empty for no text. */
export function digestOf(text: string | null): string {
  function said({ lines, children }: Block): string {
    const kept = lines.filter((line) => !STAMPS.some((name) => isLineOf(name, line)));
    const properties = kept.map((line) => {
      const { parameters = {}, values = [line] } = propertyIn(line) ?? {};
      return JSON.stringify([line.split(/[;:]/, 1)[0]?.toUpperCase(), Object.entries(parameters).sort(), values]);
    });
    return [...properties, ...children.map(said)].sort().join();
  }
  return text === null ? '' : sha256(open(text).events.map(said).sort().join('\n')).slice(0, 32);
}

/** Equal for texts that put the same events at the same times, whatever a server has added to them. */
export function timesIn(text: string | null): string {
  const { events, zones } = open(text ?? '');
  const instants = (event: Block, name: string): number[] =>
    stampsOf(event, name, zones)
      .map(({ wall, zone = UTC }) => zone.instantAt(wall))
      .sort();
  const said = (event: Block): string =>
    JSON.stringify([
      versionOf(event, zones)?.title,
      ...['DTSTART', 'DTEND', 'EXDATE', 'RECURRENCE-ID'].map((name) => instants(event, name)),
    ]);
  return events.map(said).sort().join();
}
