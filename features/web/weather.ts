import { z } from 'zod';
import { describedAs, type ExternalTool, isWordedBy } from '#agent/index';
import { dayOf } from '#language/dates/day-name';
import { readDays } from '#language/dates/read';
import { plainWords } from '#language/request';
import { capitalised, listed } from '#language/sentence';
import { refuse } from '#protocol/index';
import { FORECAST_DAYS, type Forecast, forecastAt, locate, type WeatherSettings } from './open-meteo.ts';
import { SERVICE_TIMEOUT_MS } from './service.ts';

export const WEATHER = 'weather_forecast';
const NO_WEATHER = 'I can\'t look up the weather until you set your place, with: sayso config set place "your town".';

const WEEK_DAYS = 7;
const SNOW_CODES = [71, 73, 75, 77, 85, 86];
/** WMO weather codes. */
const SKIES: Record<string, number[]> = {
  'clear skies': [0],
  'mostly clear skies': [1],
  'some cloud': [2],
  'overcast skies': [3],
  fog: [45, 48],
  drizzle: [51, 53, 55],
  'freezing drizzle': [56, 57],
  'light rain': [61],
  rain: [63],
  'heavy rain': [65],
  'freezing rain': [66, 67],
  'light snow': [71, 77],
  snow: [73],
  'heavy snow': [75],
  showers: [80, 81],
  'heavy showers': [82],
  'snow showers': [85, 86],
  thunderstorms: [95],
  'thunderstorms with hail': [96, 99],
};

const input = z.object({
  place: z.string().trim().max(100).optional().describe('Only when the user names one, such as "Paris, Texas".'),
  day: z
    .string()
    .trim()
    .max(60)
    .optional()
    .describe('Such as "tomorrow", "Friday", "this weekend" or "this week". Leave out for now.'),
});

type Reading = number | null | undefined;
const skyOf = (code: Reading): string | undefined => Object.keys(SKIES).find((sky) => SKIES[sky]?.includes(code ?? -1));
const phrase = (value: Reading, words: (rounded: number) => string): string | undefined =>
  typeof value === 'number' ? words(Math.round(value)) : undefined;
const together = (parts: (string | undefined)[]): string => listed(parts.filter((part) => part !== undefined));

/** The forecast's days that some words mean. */
async function daysMeant(day: string, dates: Date[]): Promise<number[]> {
  const words = plainWords(day).replace(/ ?\b(?:(?:this|in the) )?(?:morning|afternoon|evening|night)$/, '');
  const all = dates.map((_, i) => i);
  const weekday = (i: number): number => ((dates[i] as Date).getUTCDay() + 6) % 7;
  if (/^(?:|now|today|tonight)$/.test(words)) return [0];
  if (/^(?:this |the )?week$/.test(words)) return all.slice(0, WEEK_DAYS);
  if (words === 'next week') return all.slice(WEEK_DAYS - weekday(0)).slice(0, WEEK_DAYS);
  if (/^(?:(?:at |on |over )?(?:this |the ))?weekend$/.test(words))
    return all.filter((i) => weekday(i) >= 5 && i < WEEK_DAYS - weekday(0));
  const name = readDays(words);
  const date =
    (name && (await dayOf(name, { today: dates[0] as Date, timeZone: 'UTC' }))) ?? refuse('Which day do you mean?');
  const index = dates.findIndex((candidate) => candidate.getTime() === date.getTime());
  return index < 0 ? refuse(`I only have the forecast for the next ${FORECAST_DAYS} days.`) : [index];
}

function dayReport({ daily }: Forecast, i: number): string {
  const falling = SNOW_CODES.includes(daily.weather_code[i] ?? -1) ? 'snow' : 'rain';
  const report = together([
    skyOf(daily.weather_code[i]),
    phrase(daily.temperature_2m_max[i], (degrees) => `a high of ${degrees} degrees`),
    phrase(daily.temperature_2m_min[i], (degrees) => `a low of ${degrees}`),
    phrase(daily.precipitation_probability_max[i], (percent) => `a ${percent}% chance of ${falling}`),
  ]);
  return report.replace(/\ba (?=(?:8\d?|11|18)%)/, 'an ') || 'no forecast';
}

function dayName(date: Date, i: number): string {
  const far = i >= WEEK_DAYS ? ({ day: 'numeric', month: 'long' } as const) : {};
  return (
    ['today', 'tomorrow'][i] ?? `on ${date.toLocaleDateString('en-GB', { weekday: 'long', timeZone: 'UTC', ...far })}`
  );
}

export function weatherTool(settings: WeatherSettings): ExternalTool<z.infer<typeof input>> {
  return {
    kind: 'external',
    name: WEATHER,
    sentence: { mayEndEarly: true },
    unavailable: settings.place ? undefined : NO_WEATHER,
    description: 'The weather now, or the forecast for a day, where the user is or in another place.',
    input,
    effect: 'read',
    approval: 'after-outside-text',
    askedFor: ({ place }, { own }) => !place || isWordedBy(place, own),
    timeoutMs: SERVICE_TIMEOUT_MS,
    describe: describedAs('features/web/language', 'shall_weather'),
    async run({ place, day = '' }, { signal }) {
      const home = settings.place ?? refuse(NO_WEATHER);
      const spot = await locate(place || home, settings, signal);
      const forecast = await forecastAt(spot, settings, signal);
      const dates = forecast.daily.time.map((date) => new Date(date));
      const days = await daysMeant(day, dates);

      const { temperature_2m, weather_code, wind_speed_10m } = forecast.current ?? {};
      const speed = settings.units === 'imperial' ? 'miles' : 'kilometres';
      const now = together([
        phrase(temperature_2m, (degrees) => `${degrees} degrees`),
        skyOf(weather_code),
        phrase(wind_speed_10m, (wind) => `wind at ${wind} ${speed} an hour`),
      ]);
      const reports = days.map((i) => [dayName(dates[i] as Date, i), dayReport(forecast, i)]);
      if (now && days.join() === '0') reports.unshift(['now', now]);
      // Another place's country is said, because many places share a name.
      const where = spot.name ? ` in ${[spot.name, place && spot.region].filter(Boolean).join(', ')}` : '';
      const sentences = reports.map(([when, report], i) => capitalised(`${when}${i === 0 ? where : ''}: ${report}.`));
      return { say: sentences.join(' '), outside: false };
    },
  };
}
