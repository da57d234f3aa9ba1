import type { Progress } from '#protocol/index';
import { nameInWords } from '#protocol/name-in-words';

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function formatMs(ms: number): string {
  if (ms >= 999.5) return `${(ms / 1000).toFixed(1)} s`;
  return `${ms < 9.95 ? ms.toFixed(1) : Math.round(ms)} ms`;
}

/** As a kitchen timer shows it: 4:05, or 1:04:05. */
export function formatCountdown(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (number: number): string => String(number).padStart(2, '0');
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

const timeOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const dayOfYear = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });

/** The time for today, and the date for any other day. */
export function formatWhen(iso: string): string {
  const date = new Date(iso);
  return (date.toDateString() === new Date().toDateString() ? timeOfDay : dayOfYear).format(date);
}

export function formatProgress({ done, total, unit }: Progress): string {
  if (unit === 'bytes') return `${Math.round(done / 1e6)} of ${Math.ceil(total / 1e6)} MB`;
  return `${Math.round(done)} of ${Math.round(total)}${unit === 'seconds' ? ' s' : ''}`;
}

/** Spells out the characters that are invisible, or that reorder the text around them. */
const spelledOut = (text: string): string =>
  text.replace(/\p{Cf}|(?![\n\t])\p{Cc}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);

/** A call's arguments in full, as JSON. */
export const formatArguments = (input: unknown): string => spelledOut(JSON.stringify(input ?? {}, null, 2));

/** A call's arguments in full, as names and values to read. A nested value is named by its whole path. */
export function argumentsInWords(input: unknown, path: string[] = []): [name: string, value: string][] {
  const entries = typeof input === 'object' && input !== null ? Object.entries(input) : undefined;
  if (entries?.length) {
    const nameOf = (key: string): string => (Array.isArray(input) ? String(Number(key) + 1) : nameInWords(key) || key);
    const isLone = Array.isArray(input) && entries.length === 1;
    return entries.flatMap(([key, value]) => argumentsInWords(value, isLone ? path : [...path, nameOf(key)]));
  }
  if (path.length === 0) return [];
  const value = typeof input === 'boolean' ? (input ? 'yes' : 'no') : entries ? '' : String(input ?? '');
  return [[spelledOut(capitalised(path.join(' '))), spelledOut(value) || '(empty)']];
}

/** "Notes: add page" for `notes__addPage`, and "Timer start" for `timer_start`. */
export const toolInWords = (tool: string): string => capitalised(tool.split('__').map(nameInWords).join(': '));
