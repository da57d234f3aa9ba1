import { z } from 'zod';
import { coordinatesIn } from '#protocol/coordinates';
import { refuse, type Settings } from '#protocol/index';
import { say } from './replies.ts';
import { askService, type Caller } from './service.ts';

export const FORECAST_DAYS = 16;
const MAX_NAME_CHARACTERS = 40;
/** The service keeps the best `count` places of a name, and only then those in the region after the comma. */
const MOST_PLACES = 100;

export type WeatherSettings = Pick<Settings, 'place' | 'units' | 'weatherUrl' | 'geocodingUrl'>;

interface Spot {
  latitude: number;
  longitude: number;
  name?: string;
  region?: string;
}

/** It is said as Sayso's own words, so it is held to what a place name can be. */
const placeName = z
  .string()
  .transform((name) => name.replace(/[^\p{L}\p{M}\p{N}'’ .-]/gu, '').slice(0, MAX_NAME_CHARACTERS));

// The service leaves out whatever is zero or empty.
const placesSchema = z.object({
  results: z
    .array(
      z.object({
        name: placeName,
        latitude: z.number().default(0),
        longitude: z.number().default(0),
        country_code: z.string().optional(),
        country: placeName.optional(),
        admin1: placeName.optional(),
      }),
    )
    .default([]),
});

const reading = z.number().nullish();
const readings = z.array(reading).default([]);
const currentSchema = z.object({ temperature_2m: reading, weather_code: reading, wind_speed_10m: reading });
const dailySchema = z.object({
  weather_code: readings,
  temperature_2m_max: readings,
  temperature_2m_min: readings,
  precipitation_probability_max: readings,
});
const forecastSchema = z.object({
  current: currentSchema.optional(),
  daily: dailySchema.extend({ time: z.array(z.iso.date()).min(1) }),
});
export type Forecast = z.infer<typeof forecastSchema>;

/** `place` is a name, "name, region or country", or "latitude, longitude". There is no spot for one that is unknown. */
export async function lookUp(
  place: string,
  { geocodingUrl }: WeatherSettings,
  { signal, language }: Caller,
): Promise<Spot | undefined> {
  const coordinates = coordinatesIn(place);
  if (coordinates) return coordinates.isOnEarth ? coordinates : undefined;
  const { results } = await askService({
    service: say(language, 'place_finder'),
    base: geocodingUrl,
    path: '/v1/search',
    params: { name: place, count: place.includes(',') ? MOST_PLACES : 1, language },
    answer: placesSchema,
    signal,
    language,
  });
  const [found] = results;
  if (!found) return undefined;
  const region = found.country_code === 'US' ? found.admin1 : found.country;
  return { ...found, region: region === found.name ? undefined : region };
}

export const locate = async (place: string, settings: WeatherSettings, caller: Caller): Promise<Spot> =>
  (await lookUp(place, settings, caller)) ?? refuse(say(caller.language, 'unknown_place', { place }));

/** Its days are those of the spot's own time zone, and the first is today. */
export function forecastAt(
  spot: Spot,
  { weatherUrl, units }: WeatherSettings,
  { signal, language }: Caller,
): Promise<Forecast> {
  return askService({
    service: say(language, 'weather_service'),
    base: weatherUrl,
    path: '/v1/forecast',
    params: {
      latitude: spot.latitude,
      longitude: spot.longitude,
      current: Object.keys(currentSchema.shape).join(),
      daily: Object.keys(dailySchema.shape).join(),
      timezone: 'auto',
      forecast_days: FORECAST_DAYS,
      temperature_unit: units === 'imperial' ? 'fahrenheit' : 'celsius',
      wind_speed_unit: units === 'imperial' ? 'mph' : 'kmh',
    },
    answer: forecastSchema,
    signal,
    language,
  });
}
