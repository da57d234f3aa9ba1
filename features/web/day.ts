import { LRUCache } from 'lru-cache';
import type { DayAsker, DayPart } from '#agent/index';
import { isoDayIn } from '#language/dates/calendar';
import { capitalised } from '#language/sentence';
import { phrase } from '#protocol/index';
import { type Forecast, forecastAt, locate } from './open-meteo.ts';
import { say } from './replies.ts';
import { currentReport, dayReport } from './report.ts';
import { SERVICE_TIMEOUT_MS } from './service.ts';

const FRESH_MS = 10 * 60_000;

/** Today's weather at home. A look-up goes on when its asker stops waiting, so a slow answer is there the next time. */
export function weatherPart(): DayPart {
  const forecasts = new LRUCache<string, Forecast, () => Promise<Forecast>>({
    max: 4,
    ttl: FRESH_MS,
    fetchMethod: (_key, _stale, { context }) => context(),
  });

  function forecastFor(place: string, { settings, language, now, timeZone }: DayAsker): Promise<Forecast> {
    const key = JSON.stringify([place, settings.units, settings.weatherUrl, language, isoDayIn(now, timeZone)]);
    async function lookUp(): Promise<Forecast> {
      const caller = { signal: AbortSignal.timeout(SERVICE_TIMEOUT_MS), language };
      return forecastAt(await locate(place, settings, caller), settings, caller);
    }
    return forecasts.forceFetch(key, { context: lookUp });
  }

  return {
    name: 'weather',
    rank: 10,
    called: (language) => say(language, 'day_called'),
    title: phrase('Weather'),
    setUp: phrase('Set your place under Settings, Weather and search.'),
    topic: 'settings',
    async read(asker) {
      const { settings, language } = asker;
      if (!settings.place) return undefined;
      const forecast = await forecastFor(settings.place, asker);
      const reports = [
        { when: say(language, 'today'), report: dayReport(forecast, 0, language) },
        { when: say(language, 'now'), report: currentReport(forecast, settings.units, language) },
      ].filter(({ report }) => report);
      return {
        items: reports.map(({ when, report }) => ({ label: capitalised(when), text: capitalised(report) })),
        most: 1,
        say: () => capitalised(say(language, 'report', reports[0])),
        outside: false,
      };
    },
  };
}
