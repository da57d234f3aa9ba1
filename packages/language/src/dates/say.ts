import { COMMON_FOLDER, languageFile } from '../files.ts';
import { formatDate } from '../formats.ts';
import { localeOf } from '../replies.ts';

/** A `Day`, or what `wallClock` gives, in a language's own way. */
export function sayCalendar(wall: Date, language: string, fields: Intl.DateTimeFormatOptions): string {
  const said = formatDate(language, wall, { ...fields, timeZone: 'UTC' }).replace(/\s/g, ' ');
  const first = languageFile(COMMON_FOLDER, language).formats?.first_of_month;
  return first && fields.day && fields.month === 'long' ? said.replace(/(?<!\d)1(?= \p{L})/u, first) : said;
}

/** Yesterday, today or tomorrow. */
export const sayNearDay = (daysAhead: number, language: string): string =>
  new Intl.RelativeTimeFormat(localeOf(language, 'dates'), { numeric: 'auto' }).format(daysAhead, 'day');
