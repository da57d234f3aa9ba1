import { Temporal } from 'temporal-polyfill';
import { type Day, isoDay } from './calendar.ts';
import type { Clock } from './clock.ts';

const localAt = (instant: Date, timeZone: string): Temporal.PlainDateTime =>
  Temporal.Instant.fromEpochMilliseconds(instant.getTime()).toZonedDateTimeISO(timeZone).toPlainDateTime();

export const dateAt = (instant: Date, timeZone: string): Temporal.PlainDate => localAt(instant, timeZone).toPlainDate();

/** A time that a clock change skips moves on by the gap, and one that occurs twice is the first. */
export const instantOf = (local: Temporal.PlainDateTime, timeZone: string): Date =>
  new Date(local.toZonedDateTime(timeZone, { disambiguation: 'compatible' }).epochMilliseconds);

/** In epoch milliseconds, from the start of `first` until the start of the day after `last`. */
export function spanOf(first: Temporal.PlainDate, timeZone: string, last: Temporal.PlainDate = first) {
  const startOf = (day: Temporal.PlainDate): number => day.toZonedDateTime(timeZone).epochMilliseconds;
  return { from: startOf(first), until: startOf(last.add({ days: 1 })) };
}

const plain = (day: Day): Temporal.PlainDate => Temporal.PlainDate.from(isoDay(day));

/** The instant at which a zone's clocks show a time on a day. An hour above 23 is in the day after. */
export const instantOn = (day: Day, { hour, minute }: Clock, timeZone: string): Date =>
  instantOf(plain(day).toPlainDateTime().add({ hours: hour, minutes: minute }), timeZone);

export const spanOfDays = (day: Day, timeZone: string): { from: number; until: number } => spanOf(plain(day), timeZone);
