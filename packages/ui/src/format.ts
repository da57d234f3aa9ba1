import type { Progress } from '#protocol/index';
import { nameInWords } from '#protocol/name-in-words';
import { locale, t, wording } from './words.ts';

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const formatNumber = (number: number, digits = 0): string =>
  number.toLocaleString(locale(), { minimumFractionDigits: digits, maximumFractionDigits: digits });

export function formatMs(ms: number): string {
  return ms >= 999.5 ? `${formatNumber(ms / 1000, 1)} s` : `${formatNumber(ms, ms < 9.95 ? 1 : 0)} ms`;
}

/** As a kitchen timer shows it: 4:05, or 1:04:05. */
export function formatCountdown(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (number: number): string => String(number).padStart(2, '0');
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** Formats are kept, because making one takes far longer than using it. */
export function formatDate(date: string | Date, wanted: Intl.DateTimeFormatOptions): string {
  const options = { timeZone: wording.get().timeZone, ...wanted };
  const key = JSON.stringify([locale(), options]);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(locale(), options);
  dateFormats.set(key, format);
  return format.format(new Date(date));
}

/** The time for today, and the date for any other day. */
export function formatWhen(iso: string): string {
  const isToday = formatDate(iso, {}) === formatDate(new Date(), {});
  return formatDate(iso, isToday ? { timeStyle: 'short' } : { day: 'numeric', month: 'short' });
}

export function formatProgress({ done, total, unit }: Progress): string {
  if (unit === 'bytes')
    return t('{done} of {total} MB', { done: Math.round(done / 1e6), total: Math.ceil(total / 1e6) });
  const counts = { done: Math.round(done), total: Math.round(total) };
  return unit === 'seconds'
    ? t('{done} of {total} s', counts)
    : (done / total).toLocaleString(locale(), { style: 'percent' });
}

/** Spells out the characters that are invisible, or that reorder the text around them. */
const spelledOut = (text: string): string =>
  text.replace(/\p{Cf}|(?![\n\t])\p{Cc}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);

/** A call's arguments in full, as JSON. */
export const formatArguments = (input: unknown): string => spelledOut(JSON.stringify(input ?? {}, null, 2));

/** A call's arguments, but for those named in `except`, as names and values to read. A nested value is named by its whole path. */
export function argumentsInWords(
  input: unknown,
  except: string[] = [],
  path: string[] = [],
): [name: string, value: string][] {
  const entries = typeof input === 'object' && input !== null ? Object.entries(input) : undefined;
  if (entries?.length) {
    const nameOf = (key: string): string => (Array.isArray(input) ? String(Number(key) + 1) : nameInWords(key) || key);
    const isLone = Array.isArray(input) && entries.length === 1;
    return entries
      .filter(([key]) => !except.includes(key))
      .flatMap(([key, value]) => argumentsInWords(value, except, isLone ? path : [...path, nameOf(key)]));
  }
  if (path.length === 0) return [];
  const value = typeof input === 'boolean' ? (input ? t('yes') : t('no')) : entries ? '' : String(input ?? '');
  return [[spelledOut(capitalised(path.join(' '))), spelledOut(value) || t('(empty)')]];
}

/** The phrases that the features have for their tools. */
export const toolTitles = new Map<string, string>();

/** A tool's title, or else its name in words: "Notes: add page" for `notes__addPage`. */
export function toolInWords(tool: string): string {
  const title = toolTitles.get(tool);
  return title ? t(title) : capitalised(tool.split('__').map(nameInWords).join(': '));
}
