import { AMOUNT, amountValue, numberInWords } from './numbers.ts';
import { whole } from './request.ts';
import { listed } from './sentence.ts';

export const HOW_LONG = 'For how long?';

const UNIT_SECONDS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

const UNIT = '(?:days?|hours?|hrs?|h|minutes?|mins?|m|seconds?|secs?|s)';
const PART = `${AMOUNT} ?(?:more |extra )?(?<!a|an)${UNIT}(?![a-z])(?: and a (?:half|quarter))?`;
const WHOLE_DURATION = whole(`${PART}(?:(?: and | |)${PART}){0,3}`);

/**
 * Words that may be a length of time, as a part of a pattern. It is loose, which keeps it quick to compile, so
 * `parseDuration` must still check a match. "A second timer" is another timer, not a short one.
 */
export const DURATION =
  '(?!a second timer)(?=[\\d.]|an? |half|quarter)' +
  `(?:(?:[\\d./]+(?![\\d./])|(?:an?|half|quarters?|of|and|more|extra|${UNIT})(?![a-z])) ?){1,16}?(?:${UNIT}|half|quarter)`;

const EACH_PART = new RegExp(
  `(${AMOUNT}) ?(?:more |extra )?(?<!a|an)(${UNIT})(?![a-z])(?: and (a half|a quarter)(?! (?:of )?(?:an? )?${UNIT}\\b))?`,
  'g',
);

/** The whole seconds in "an hour and a half" or "2.5 minutes", given as `plainWords`. */
export function parseDuration(text: string): number | undefined {
  if (!WHOLE_DURATION.test(text)) return undefined;
  let [total, previousSize] = [0, Number.POSITIVE_INFINITY];
  for (const [, amount = '', unit = '', fraction] of text.matchAll(EACH_PART)) {
    const size = Object.entries(UNIT_SECONDS).find(([name]) => name[0] === unit[0])?.[1] ?? 0;
    // "5 minutes and 10 minutes" is two timers or a correction, not a sum.
    if (size >= previousSize) return undefined;
    previousSize = size;
    total += size * (amountValue(amount) + (fraction ? amountValue(fraction) : 0));
  }
  return Number.isFinite(total) ? Math.round(total) : undefined;
}

function parts(seconds: number, write: (count: number) => string = numberInWords): { count: string; unit: string }[] {
  let left = seconds;
  return Object.entries(UNIT_SECONDS).flatMap(([unit, size]) => {
    const count = Math.floor(left / size);
    left %= size;
    return count ? [{ count: write(count), unit }] : [];
  });
}

/** "one hour and thirty minutes". */
export function sayDuration(seconds: number): string {
  return listed(parts(seconds).map(({ count, unit }) => `${count} ${unit}${count === 'one' ? '' : 's'}`));
}

/** "1 hour 30 minutes". */
export function writeDuration(seconds: number): string {
  return parts(Math.round(seconds), String)
    .map(({ count, unit }) => `${count} ${unit}${count === '1' ? '' : 's'}`)
    .join(' ');
}

/** "one-hour thirty-minute", to go before "timer". */
export function durationAdjective(seconds: number): string {
  return parts(seconds)
    .map(({ count, unit }) => `${count}-${unit}`)
    .join(' ');
}
