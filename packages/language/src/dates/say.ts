import { formatDate } from '../formats.ts';
import { localeOf } from '../replies.ts';

/** A `Day`, or what `wallClock` gives, in a language's own way. */
export const sayCalendar = (wall: Date, language: string, fields: Intl.DateTimeFormatOptions): string =>
  formatDate(language, wall, { ...fields, timeZone: 'UTC' }).replace(/\s/g, ' ');

/** Yesterday, today or tomorrow. */
export const sayNearDay = (daysAhead: number, language: string): string =>
  new Intl.RelativeTimeFormat(localeOf(language, 'dates'), { numeric: 'auto' }).format(daysAhead, 'day');
