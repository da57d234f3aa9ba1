import Holidays from 'date-holidays';
import { tryOr } from '#protocol/index';
import type { Day } from './calendar.ts';

// The library's data is large, so this module is imported only when a holiday is named.

export interface Holiday {
  /** Its English name in date-holidays. */
  holiday: string;
  /** The country whose calendar has it, when the name means the same day everywhere. */
  country?: string;
  /** The country that is meant where the user's own has no such holiday. */
  usualCountry?: string;
}

export interface Whereabouts {
  timeZone: string;
}

const canonical = (timeZone: string): string =>
  tryOr(() => new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone, timeZone);

const countriesByZone = new Map<string, string[]>();

/** A zone is usually one country's. UTC is nobody's. */
function countriesIn(timeZone: string): string[] {
  const known = countriesByZone.get(timeZone);
  if (known) return known;
  const zone = canonical(timeZone);
  const [area] = zone.split('/');
  const isIt = (other: string): boolean => other.startsWith(`${area}/`) && canonical(other) === zone;
  const all = Object.keys(new Holidays().getCountries());
  const countries = all.filter((country) => new Holidays(country).getTimezones()?.some(isIt));
  countriesByZone.set(timeZone, countries);
  return countries;
}

const plainName = (name: string): string => name.replace('’', "'").replace(/ Day$/, '');

/** A country's own date for it, or else those of its states: Canada's Thanksgiving is each province's. */
function datesIn(countries: string[], holiday: string, year: number): string[] {
  const dateIn = (calendar: Holidays): string[] =>
    calendar
      .getHolidays(year, 'en')
      .filter(({ name, substitute }) => plainName(name) === plainName(holiday) && !substitute)
      .map(({ date }) => date.slice(0, 10))
      .slice(0, 1);
  const dates = countries.flatMap((country) => {
    const national = dateIn(new Holidays(country));
    const states = national.length > 0 ? [] : Object.keys(new Holidays().getStates(country) ?? {});
    return [...national, ...states.flatMap((state) => dateIn(new Holidays(country, state)))];
  });
  return [...new Set(dates)];
}

/** Undefined when it depends on the country, and the time zone does not settle that. */
export function holidayIn(
  year: number,
  { holiday, country, usualCountry }: Holiday,
  { timeZone }: Whereabouts,
): Day | undefined {
  const local = datesIn(country ? [country] : countriesIn(timeZone), holiday, year);
  const [date, another] = local.length === 0 && usualCountry ? datesIn([usualCountry], holiday, year) : local;
  return date && !another ? new Date(date) : undefined;
}
