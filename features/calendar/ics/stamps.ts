import { DAY_MS } from '#runtime/durations';
import type { Block, Property } from './blocks.ts';
import { propertiesOf } from './blocks.ts';
import { UTC, type Zone, type Zones } from './zones.ts';

/** A date or a time as a file gives it. Without a zone it floats: it is that time wherever the user is. */
export interface Stamp {
  wall: number;
  zone?: Zone;
  /** The TZID that it was written with. */
  zoneId?: string;
  isDate: boolean;
}

export const startOfDay = (wall: number): number => Math.floor(wall / DAY_MS) * DAY_MS;

/** Reads the forms of iCalendar and of jCal alike. */
export function stampIn(value: unknown, zoneId: string | undefined, zones: Zones): Stamp | undefined {
  const [, year, month, day, hour, minute = 0, second = 0] =
    /^(\d{4})(\d\d)(\d\d)(?:(\d\d)(\d\d)(\d\d)?)?$/.exec(String(value).replace(/\D/g, '')) ?? [];
  const wall = Date.parse(`${year}-${month}-${day}`) + ((Number(hour ?? 0) * 60 + +minute) * 60 + +second) * 1000;
  if (Number.isNaN(wall)) return undefined;
  if (!hour) return { wall, isDate: true };
  return /z$/i.test(String(value))
    ? { wall, zone: UTC, isDate: false }
    : { wall, zone: zones(zoneId ?? ''), zoneId, isDate: false };
}

export const zoneIdOf = ({ parameters }: Property): string | undefined => parameters.tzid?.toString();

export const stampsOf = (block: Block, name: string, zones: Zones): Stamp[] =>
  propertiesOf(block, name).flatMap((one) => one.values.flatMap((value) => stampIn(value, zoneIdOf(one), zones) ?? []));

/** What the clock of a series shows at a stamp. That is how its occurrences are known. */
export function wallIn(series: Stamp, { wall, zone }: Stamp): number {
  if (series.isDate) return startOfDay(wall);
  return zone && series.zone && zone !== series.zone ? series.zone.wallAt(zone.instantAt(wall)) : wall;
}

/** 20270105T090000, with a Z in UTC, or 20270105. */
export function writtenValue({ wall, zone, isDate }: Stamp): string {
  const digits = new Date(wall).toISOString().replace(/[-:]|\.\d+Z/g, '');
  return isDate ? digits.slice(0, 8) : `${digits}${zone === UTC ? 'Z' : ''}`;
}

export function stampLine(name: string, stamp: Stamp): string {
  const { zoneId, isDate } = stamp;
  const zone = zoneId ? `;TZID=${/[:;,]/.test(zoneId) ? `"${zoneId}"` : zoneId}` : '';
  return `${name}${isDate ? ';VALUE=DATE' : zone}:${writtenValue(stamp)}`;
}

export const utcLine = (name: string, at: Date): string =>
  stampLine(name, { wall: at.getTime(), zone: UTC, isDate: false });
