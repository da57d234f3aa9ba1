import { halvesOf, minutesOf } from '#language/dates/clock';
import { readWhen } from '#language/dates/read';
import { settled, type When } from '#language/dates/when';
import { phrasesIn } from '#language/schedule/replies';
import type { Phrases } from '#language/schedule/types';
import { mentions, without } from '../grammar.ts';

/** What words say about an event's time. Unlike a reminder's, it may have an end. */
export interface Times extends When {
  isAllDay?: boolean;
}

/** Without a repeat, "from", "until" and "for" say how long one event lasts. */
function settledTimes(said: When): When | undefined {
  const { fromClock, untilClock, from, until, lasting, ...rest } = said;
  if (said.everySeconds || said.timesADay || (fromClock && (said.clocks || !untilClock))) return undefined;
  const [first, another] = fromClock ? [fromClock] : (said.clocks ?? []);
  // "From two to four pm" has one "pm" for both.
  const before = untilClock && !untilClock.eitherHalf && first?.eitherHalf && !said.part;
  const start = (before && halvesOf(first).findLast((one) => minutesOf(one) < minutesOf(untilClock))) || first;
  const isLength = !said.cadence || lasting?.unit === 'minute';
  const bounds = said.cadence ? { from, until, lasting: isLength ? undefined : lasting } : {};
  const core = another ? undefined : settled({ ...rest, ...bounds, clocks: start && [start] });
  return core && { ...core, untilClock, ...(isLength && { lasting }), ...(!said.cadence && { from, until }) };
}

/** Undefined unless the words have one meaning. */
export function readTimes(phrases: Phrases, language: string): Times | undefined {
  const all = phrasesIn(phrases);
  const rest = phrasesIn(all.map((words) => without('all_day', words, language).replace(/^[\s,]+|[\s,]+$/g, '')));
  const when = readWhen(rest, language, settledTimes);
  return when && all.some((words) => mentions('all_day', words, language)) ? { ...when, isAllDay: true } : when;
}
