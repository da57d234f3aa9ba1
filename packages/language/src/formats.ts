import { LRUCache } from 'lru-cache';
import { COMMON_FOLDER, languageFile } from './files.ts';
import { localeOf, sayCommon } from './replies.ts';

const UNIT_SECONDS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

const formatters = new LRUCache<string, object>({ max: 200 });

/** Making a formatter takes far longer than using one. */
function formatter<Options, Made extends object>(
  Kind: new (locale: string, options?: Options) => Made,
  locale: string,
  options?: Options,
): Made {
  const key = JSON.stringify([Kind.name, locale, options]);
  const made = (formatters.get(key) as Made | undefined) ?? new Kind(locale, options);
  formatters.set(key, made);
  return made;
}

/** "a, b and c". */
export const formatList = (language: string, parts: string[], conjunction: 'and' | 'or' = 'and'): string =>
  parts.length < 2
    ? parts.join('')
    : formatter(Intl.ListFormat, localeOf(language, 'lists'), {
        type: conjunction === 'and' ? 'conjunction' : 'disjunction',
      } as const).format(parts);

/** "a, b and 3 more". */
export function formatFirst(language: string, parts: string[], most: number): string {
  const more = parts.length > most ? [sayCommon(language, 'more', { count: parts.length - most })] : [];
  return formatList(language, [...parts.slice(0, most), ...more]);
}

/** "1,234.5" or "1.234,5". */
export const formatNumber = (language: string, value: number | bigint, options?: Intl.NumberFormatOptions): string =>
  formatter(Intl.NumberFormat, localeOf(language, 'numbers'), { maximumFractionDigits: 10, ...options }).format(value);

export const formatDate = (
  language: string,
  date: Date,
  options: Intl.DateTimeFormatOptions & { timeZone: string },
): string => formatter(Intl.DateTimeFormat, localeOf(language, 'dates'), options).format(date);

/** In words, as far as the language's `formats.spelled` goes, and in digits from there. */
const spellNumber = (language: string, count: number): string =>
  languageFile(COMMON_FOLDER, language).formats?.spelled?.split(' ')[count] ?? String(count);

/**
 * `said` is "one hour and thirty minutes", `written` is "1 hour 30 minutes", and `attribute` is "one-hour thirty-minute",
 * which goes with a noun. No time at all is empty.
 */
export function formatDuration(
  language: string,
  seconds: number,
  style: 'said' | 'written' | 'attribute' = 'said',
): string {
  let left = Math.round(seconds);
  const parts = Object.entries(UNIT_SECONDS).flatMap(([unit, size]) => {
    const count = Math.floor(left / size);
    left %= size;
    const amount = style === 'written' ? String(count) : spellNumber(language, count);
    return count ? [sayCommon(language, `${unit}s`, { count, amount, style })] : [];
  });
  return style === 'said' ? formatList(language, parts) : parts.join(' ');
}

/** The name of Postgres's text search configuration for a language, if it has one: "german". */
export const textSearchName = (language: string): string | undefined =>
  new Intl.DisplayNames('en', { type: 'language' }).of(language)?.toLowerCase();
