import { dayIn } from '#language/dates/calendar';
import { clockAt, minutesOf } from '#language/dates/clock';
import { saysOnly } from '#language/dates/day-name';
import { readWhen } from '#language/dates/read';
import type { When } from '#language/dates/when';
import { instantOn } from '#language/dates/zones';
import { nextOccurrence } from '#language/schedule/occurrences';
import { instantsOf } from '#language/schedule/once';
import { MAX_YEARS_AHEAD, repeatOf, timesOf, tooFar } from '#language/schedule/repeating';
import { decline as declineTime } from '#language/schedule/replies';
import { clocksOf, clocksSaid, inSequence } from '#language/schedule/times';
import type { Moment, Phrases, Repeat, Schedule } from '#language/schedule/types';
import { decline, phrasesIn } from '../replies.ts';
import { grammar } from '../sentences/grammar.ts';

/** One instant, or several as a repeat. */
function atInstants(instants: Date[], moment: Moment): Schedule {
  const { now, timeZone } = moment;
  if (instants.some((at) => !(at.getUTCFullYear() - now.getUTCFullYear() <= MAX_YEARS_AHEAD))) tooFar(moment);
  if (instants.some((at) => at <= now)) declineTime(moment, 'passed');
  const all = [...new Set(instants.map((at) => at.toISOString()))].sort();
  return { dueAt: new Date(all[0] ?? ''), timeZone, repeat: all.length > 1 ? { instants: all } : null };
}

function repeating(repeat: Repeat, moment: Moment): Schedule {
  const { now, timeZone } = moment;
  const dueAt = nextOccurrence(repeat, { timeZone, after: now }) ?? declineTime(moment, 'passed');
  return { ...atInstants([dueAt], moment), repeat };
}

/** A repeat at other times of day, on the same days. */
function retimed(when: When, base: Schedule, repeat: Repeat, moment: Moment): Schedule {
  const { bySeconds, days, inSeconds } = when;
  const own = clocksOf(base);
  const said = bySeconds ? own.map((clock) => clockAt(minutesOf(clock) + bySeconds / 60)) : clocksSaid(when, moment);
  const isWithinDay = !bySeconds || said?.every(({ hour, minute }) => hour >= 0 && hour < 24 && minute % 1 === 0);
  // One new time for a repeat that has several could be meant for any of them.
  if (!said || said.length < own.length || days || inSeconds !== undefined || !isWithinDay) decline(moment, 'repeats');
  const clocks = inSequence(said, moment);
  if ('rule' in repeat) {
    const times = timesOf(clocks.map(({ hour, minute }) => ({ hour: hour % 24, minute }))).times;
    return repeat.times ? repeating({ ...repeat, times }, moment) : decline(moment, 'repeats');
  }
  const coming = repeat.instants.map((at) => new Date(at)).filter((at) => at >= base.dueAt);
  const instants = coming.flatMap((at) =>
    clocks.map((clock) => instantOn(dayIn(at, base.timeZone), clock, moment.timeZone)),
  );
  return atInstants(instants, moment);
}

/** "The first Monday of the month" and "morgens um 7" are said both of one time and of a repeat. */
function askIfHabit({ days }: When, [words = '']: string[], moment: Moment): void {
  if (days?.some((day) => saysOnly(day, 'nth', 'weekday') || saysOnly(day, 'nth', 'workday'))) {
    decline(moment, 'once_or_monthly');
  }
  if (!days && grammar.find('habit', words, moment.language).some(({ start }) => start === 0)) {
    decline(moment, 'once_or_daily');
  }
}

/** The schedule that was meant. It refuses with a question when something is left out. */
export async function resolveSchedule(phrases: Phrases, moment: Moment): Promise<Schedule> {
  const said = phrasesIn(phrases);
  if (said.length === 0) declineTime(moment, 'when');
  const when = readWhen(said, moment.language) ?? declineTime(moment, 'unknown_time');
  const { base } = moment;
  const repeat = await repeatOf(when, moment);
  if (repeat) return repeating(repeat, moment);
  if (base?.repeat) return retimed(when, base, base.repeat, moment);
  if (!base) askIfHabit(when, said, moment);
  if (when.bySeconds === undefined) return atInstants(await instantsOf(when, moment), moment);
  if (!base) declineTime(moment, 'unknown_time');
  return atInstants([new Date(base.dueAt.getTime() + when.bySeconds * 1000)], moment);
}
