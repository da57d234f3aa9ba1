import { languagesFrom } from '../files.ts';
import { readUtterance } from '../matcher/index.ts';
import type { DayName } from './day-name.ts';
import { dates } from './grammar.ts';
import { answered, keysOf, settled, type When } from './when.ts';

// A tool's arguments are read by the rules that read requests. Each gives undefined unless the words have one meaning.

/** Bounds the ways of combining phrases. */
const MAX_READINGS = 50;

/** One day, or with `stretch` a weekend, a week or a month. */
export const readDays = (words: string, language?: string): DayName | undefined => dates.read('days', words, language);

/** The words are known to be about time, so failing a plainer reading "seven" is a time of day and "ten minutes" a delay. */
function readingsOf(words: string, preferred?: string): When[] {
  for (const language of languagesFrom(preferred)) {
    for (const rule of ['when', 'when_alone']) {
      const said = dates.readAll<When>(rule, words, language);
      if (said.length > 0) return said;
    }
    const delays = dates.readAll<number>('duration', words, language);
    if (delays.length > 0) return delays.map((inSeconds) => ({ inSeconds }));
  }
  return readUtterance(dates, 'when_alone', words);
}

/** With no repeat to limit, "for ten minutes" is a delay. */
const asDelay = (when: When): When =>
  when.lasting?.unit === 'minute' && keysOf(when).length === 1
    ? { inSeconds: Math.round(when.lasting.count * 60) }
    : when;

/**
 * What some phrases mean together. Each is read by itself, and a later one wins where they differ. `settle` joins up a
 * reading, or rejects it.
 */
export function readWhen(
  phrases: string[],
  language?: string,
  settle = (said: When): When | undefined => settled(asDelay(said)),
): When | undefined {
  let all: When[] = [{}];
  for (const words of phrases) {
    const readings = readingsOf(words, language);
    all = all.flatMap((said) => readings.map((answer) => answered(said, answer)));
    if (all.length > MAX_READINGS) return undefined;
  }
  const distinct = new Map(all.flatMap((one) => settle(one) ?? []).map((one) => [JSON.stringify(one), one]));
  return distinct.size === 1 ? [...distinct.values()][0] : undefined;
}
