import { z } from 'zod';
import { builtinTool, type Scope, type Tool } from '#agent/index';
import { type Day, dayIn, wallClock } from '#language/dates/calendar';
import { parseDay } from '#language/dates/day';
import { plainWords } from '#language/request';
import { counted, oneLine } from '#language/sentence';
import { refuse } from '#protocol/index';
import { DAY_MS } from '#runtime/durations';

const MAX_PHRASE_CHARS = 100;

const place = z
  .string()
  .max(MAX_PHRASE_CHARS)
  .nullish()
  .describe('A city, country or time zone. Leave out for where the user is.');
const date = z
  .string()
  .max(MAX_PHRASE_CHARS)
  .describe('Such as "tomorrow", "in 10 days", "next Friday", "March 3" or "2030-03-03".');

const format = (wall: Date, options: Intl.DateTimeFormatOptions): string =>
  oneLine(wall.toLocaleString('en-US', { ...options, timeZone: 'UTC' }));
const sayDay = (day: Day): string => format(day, { dateStyle: 'full' });
const isoDay = (day: Day): string => day.toISOString().slice(0, 10);

/** The zone of a place, and the words that end a sentence about it. */
async function locate(text: string | null | undefined, scope: Scope): Promise<{ timeZone: string; ending: string }> {
  const name = oneLine(text ?? '');
  if (/^(?:here|home|local|)$/i.test(name)) return { timeZone: scope.timeZone, ending: '.' };
  const { findPlace } = await import('#language/places');
  const found = findPlace(name) ?? refuse(`I don't know the time zone of ${name}. Which large city is it near?`);
  const clocks = new Set(found.region?.timeZones.map((zone) => wallClock(scope.now, zone).getTime()));
  const where = clocks.size > 1 ? `${found.region?.city}, but it varies across ${found.name}` : found.name;
  return { timeZone: found.timeZone, ending: ` in ${where.replace(/\.$/, '')}.` };
}

function dayNamed(text: string, options: { today: Day; past?: boolean }): Day {
  return parseDay(plainWords(oneLine(text)), options) ?? refuse(`I can't place "${text}". Which date do you mean?`);
}

const timeNow = builtinTool({
  name: 'time_now',
  sentence: { mayEndEarly: true },
  description: 'The time now, here or in another place.',
  input: z.object({ place }),
  effect: 'read',
  async run(input, scope) {
    const { timeZone, ending } = await locate(input.place, scope);
    const [there, here] = [wallClock(scope.now, timeZone), wallClock(scope.now, scope.timeZone)];
    const weekday = isoDay(there) === isoDay(here) ? '' : ` on ${format(there, { weekday: 'long' })}`;
    return {
      say: `It's ${format(there, { timeStyle: 'short' })}${weekday}${ending}`,
      data: { date: isoDay(there), timeZone, hoursAheadOfUser: (there.getTime() - here.getTime()) / 3_600_000 },
    };
  },
});

const timeDate = builtinTool({
  name: 'time_date',
  sentence: { mayEndEarly: true },
  description: 'The date and weekday of today or of another day.',
  input: z.object({ date: date.nullish(), place }),
  effect: 'read',
  async run(input, scope) {
    const { timeZone, ending } = await locate(input.place, scope);
    const today = dayIn(scope.now, timeZone);
    const day = dayNamed(input.date || 'today', { today });
    const lead = day > today ? "That's" : day < today ? 'That was' : "It's";
    return { say: `${lead} ${sayDay(day)}${ending}`, data: { date: isoDay(day) } };
  },
});

const timeUntil = builtinTool({
  name: 'time_days_until',
  sentence: { mayEndEarly: true },
  description: 'How many days there are until a date, or since it.',
  input: z.object({ date, past: z.boolean().nullish().describe('True to count the days since it.') }),
  effect: 'read',
  async run(input, { now, timeZone }) {
    const today = dayIn(now, timeZone);
    const day = dayNamed(input.date, { today, past: input.past ?? false });
    const days = (day.getTime() - today.getTime()) / DAY_MS;
    const say = days ? `${counted(Math.abs(days), 'day')} ${days > 0 ? 'until' : 'since'}` : "That's today,";
    return { say: `${say} ${sayDay(day)}.`, data: { days, date: isoDay(day) } };
  },
});

export const timeTools: Tool[] = [timeNow, timeDate, timeUntil];
