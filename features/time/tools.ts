import { z } from 'zod';
import { ask, builtinTool, type Scope, type Tool, type ToolCall } from '#agent/index';
import { type Day, dayIn, isoDay, wallClock } from '#language/dates/calendar';
import { dayOf, type Viewpoint } from '#language/dates/day-name';
import { readDays } from '#language/dates/read';
import { sayCalendar } from '#language/dates/say';
import { oneLine } from '#language/sentence';
import { DAY_MS } from '#runtime/durations';
import { grammar, say } from './grammar.ts';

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

const sayDay = (day: Day, language: string): string => sayCalendar(day, language, { dateStyle: 'full' });

/** The zone of a call's place, and the words that end a sentence about it. */
async function locate(call: ToolCall, scope: Scope): Promise<{ timeZone: string; where: string }> {
  const { language, now } = scope;
  const words = oneLine(String(call.arguments.place ?? ''));
  if (!words || grammar.read('here', words, language)) return { timeZone: scope.timeZone, where: '' };
  const { name, region, timeZone } =
    (await import('./place.ts')).placeNamed(words, language, grammar) ??
    ask(say(language, 'unknown_place', { place: words }), { ...call, expects: 'time_place' });
  const varies = new Set(region?.timeZones.map((zone) => wallClock(now, zone).getTime())).size > 1;
  const values = { place: name.replace(/\.$/, ''), city: region?.city, isRegion: Boolean(region) };
  return { timeZone, where: ` ${say(language, varies ? 'varies' : 'in_place', values)}` };
}

async function dayNamed(call: ToolCall, viewpoint: Viewpoint, language: string): Promise<Day> {
  const words = oneLine(String(call.arguments.date ?? ''));
  const name = words ? readDays(words, language) : {};
  const day = name && (await dayOf(name, viewpoint));
  return day ?? ask(say(language, 'unknown_day', { date: words }), { ...call, expects: 'time_day' });
}

function sayClock(wall: Date, language: string): string {
  const [hour, mm] = [wall.getUTCHours(), String(wall.getUTCMinutes()).padStart(2, '0')];
  return say(language, 'clock', { hour, hour12: hour % 12 || 12, mm, isMorning: hour < 12 });
}

const tenseOf = (day: Day, today: Day): string => (day > today ? 'future' : day < today ? 'past' : 'present');

const timeNow = builtinTool({
  name: 'time_now',
  sentence: { mayEndEarly: true },
  description: 'The time now, here or in another place.',
  input: z.object({ place }),
  effect: 'read',
  async run(input, scope) {
    const { language } = scope;
    const { timeZone, where } = await locate({ tool: 'time_now', arguments: input }, scope);
    const [there, here] = [wallClock(scope.now, timeZone), wallClock(scope.now, scope.timeZone)];
    const onWeekday = say(language, 'on_weekday', { weekday: sayCalendar(there, language, { weekday: 'long' }) });
    const weekday = isoDay(there) === isoDay(here) ? '' : ` ${onWeekday}`;
    return {
      say: say(language, 'time', { time: sayClock(there, language), hour: there.getUTCHours(), weekday, where }),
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
    const [{ language }, call] = [scope, { tool: 'time_date', arguments: input }];
    const { timeZone, where } = await locate(call, scope);
    const today = dayIn(scope.now, timeZone);
    const day = await dayNamed(call, { today, timeZone }, language);
    const sentence = say(language, 'date', { tense: tenseOf(day, today), date: sayDay(day, language), where });
    return { say: sentence, data: { date: isoDay(day) } };
  },
});

const timeUntil = builtinTool({
  name: 'time_days_until',
  sentence: { mayEndEarly: true },
  description: 'How many days there are until a date, or since it.',
  input: z.object({ date, past: z.boolean().nullish().describe('True to count the days since it.') }),
  effect: 'read',
  async run(input, { now, timeZone, language }) {
    const today = dayIn(now, timeZone);
    const day = await dayNamed(
      { tool: 'time_days_until', arguments: input },
      { today, timeZone, past: input.past ?? false },
      language,
    );
    const days = (day.getTime() - today.getTime()) / DAY_MS;
    const values = { count: Math.abs(days), tense: tenseOf(day, today), date: sayDay(day, language) };
    return { say: say(language, days ? 'days' : 'today', values), data: { days, date: isoDay(day) } };
  },
});

export const timeTools: Tool[] = [timeNow, timeDate, timeUntil];
