import { tryOr } from './errors.ts';

export function isTimeZone(timeZone: string): boolean {
  return tryOr(() => Boolean(new Intl.DateTimeFormat('en', { timeZone })), false);
}
