import { z } from 'zod';
import { ask, describedAs, type ExternalTool, isWordedBy } from '#agent/index';
import { daysOf } from '#language/dates/day-name';
import { capitalised } from '#language/sentence';
import { refuse } from '#protocol/index';
import { grammar, type Span } from './grammar.ts';
import { FORECAST_DAYS, forecastAt, locate, type WeatherSettings } from './open-meteo.ts';
import { FOLDER, say } from './replies.ts';
import { currentReport, dayName, dayReport, WEEK_DAYS } from './report.ts';
import { SERVICE_TIMEOUT_MS } from './service.ts';

export const WEATHER = 'weather_forecast';

const input = z.object({
  place: z.string().trim().max(100).optional().describe('Only when the user names one, such as "Paris, Texas".'),
  day: z
    .string()
    .trim()
    .max(60)
    .optional()
    .describe('Such as "tomorrow", "Friday", "this weekend" or "this week". Leave out for now.'),
});

/** Which of the forecast's days are meant. "This week" is the next seven, even on a Sunday. */
async function daysMeant({ name, weekend, count = 1 }: Span, dates: Date[], timeZone: string): Promise<number[]> {
  const all = dates.map((_, i) => i);
  if (name?.stretch === 'week' && name.weeksAhead === 0) return all.slice(0, WEEK_DAYS);
  if (!name && !weekend) return all.slice(0, count);
  const named = await daysOf(name ?? { stretch: 'weekend' }, { today: dates[0] as Date, timeZone });
  return all.filter((i) => named.some((day) => day.getTime() === dates[i]?.getTime()));
}

export function weatherTool(settings: WeatherSettings): ExternalTool<z.infer<typeof input>> {
  return {
    kind: 'external',
    name: WEATHER,
    sentence: { mayEndEarly: true },
    unavailable: settings.place ? undefined : (language) => say(language, 'no_place'),
    description: 'The weather now, or the forecast for a day, where the user is or in another place.',
    input,
    effect: 'read',
    approval: 'after-outside-text',
    askedFor: ({ place }, { own }) => !place || isWordedBy(place, own),
    timeoutMs: SERVICE_TIMEOUT_MS,
    describe: describedAs(FOLDER, 'shall_weather'),
    async run({ place, day }, { signal, language, timeZone }) {
      const home = settings.place ?? refuse(say(language, 'no_place'));
      const span = day ? grammar.read<Span>('model_span', day, language) : {};
      if (!span)
        ask(say(language, 'which_day'), { tool: WEATHER, arguments: place ? { place } : {}, expects: 'weather_day' });
      const spot = await locate(place || home, settings, { signal, language });
      const forecast = await forecastAt(spot, settings, { signal, language });
      const dates = forecast.daily.time.map((date) => new Date(date));
      const days = await daysMeant(span, dates, timeZone);
      if (days.length === 0) refuse(say(language, 'too_far', { days: FORECAST_DAYS }));

      const now = currentReport(forecast, settings.units, language);
      const reports = days.map((i) => [dayName(dates[i] as Date, i, language), dayReport(forecast, i, language)]);
      if (now && days.join() === '0') reports.unshift([say(language, 'now'), now]);
      // Another place's country is said, because many places share a name.
      const where = spot.name && [spot.name, place && spot.region].filter(Boolean).join(', ');
      const sentences = reports.map(([when, report], i) =>
        capitalised(say(language, where && i === 0 ? 'report_in' : 'report', { when, report, place: where })),
      );
      return { say: sentences.join(' '), outside: false };
    },
  };
}
