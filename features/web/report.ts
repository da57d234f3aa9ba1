import { formatDate, formatList } from '#language/formats';
import type { Forecast } from './open-meteo.ts';
import { say } from './replies.ts';

export const WEEK_DAYS = 7;
const SNOW_CODES = [71, 73, 75, 77, 85, 86];
/** WMO weather codes. Each has a reply, such as `sky_fog`. */
const SKIES: Record<string, number[]> = {
  clear: [0],
  mostly_clear: [1],
  cloud: [2],
  overcast: [3],
  fog: [45, 48],
  drizzle: [51, 53, 55],
  freezing_drizzle: [56, 57],
  light_rain: [61],
  rain: [63],
  heavy_rain: [65],
  freezing_rain: [66, 67],
  light_snow: [71, 77],
  snow: [73],
  heavy_snow: [75],
  showers: [80, 81],
  heavy_showers: [82],
  snow_showers: [85, 86],
  thunder: [95],
  hail: [96, 99],
};

type Reading = number | null | undefined;

function skyOf(code: Reading, language: string): string | undefined {
  const sky = Object.keys(SKIES).find((name) => SKIES[name]?.includes(code ?? -1));
  return sky && say(language, `sky_${sky}`);
}

// Adding zero turns -0 into 0.
const phrase = (value: Reading, words: (rounded: number) => string): string | undefined =>
  typeof value === 'number' ? words(Math.round(value) + 0) : undefined;

const together = (parts: (string | undefined)[], language: string): string =>
  formatList(
    language,
    parts.filter((part) => part !== undefined),
  );

/** Empty if the service says nothing of the present. */
export function currentReport({ current }: Forecast, units: string, language: string): string {
  const parts = [
    phrase(current?.temperature_2m, (degrees) => say(language, 'degrees', { degrees })),
    skyOf(current?.weather_code, language),
    phrase(current?.wind_speed_10m, (speed) => say(language, 'wind', { speed, units })),
  ];
  return together(parts, language);
}

export function dayReport({ daily }: Forecast, i: number, language: string): string {
  const falling = SNOW_CODES.includes(daily.weather_code[i] ?? -1) ? 'snow' : 'rain';
  const parts = [
    skyOf(daily.weather_code[i], language),
    phrase(daily.temperature_2m_max[i], (degrees) => say(language, 'high', { degrees })),
    phrase(daily.temperature_2m_min[i], (degrees) => say(language, 'low', { degrees })),
    phrase(daily.precipitation_probability_max[i], (percent) =>
      say(language, 'chance', { percent, tens: String(Math.floor(percent / 10)), falling }),
    ),
  ];
  return together(parts, language) || say(language, 'no_forecast');
}

/** `i` counts from today. */
export function dayName(date: Date, i: number, language: string): string {
  const near = ['today', 'tomorrow'][i];
  const far = i >= WEEK_DAYS ? ({ day: 'numeric', month: 'long' } as const) : {};
  return say(language, near ?? 'on_day', {
    day: formatDate(language, date, { weekday: 'long', timeZone: 'UTC', ...far }),
  });
}
