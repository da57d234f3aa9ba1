import cityTimezones from 'city-timezones';
import { tryOr } from '#protocol/index';

export interface Place {
  name: string;
  timeZone: string;
  /** For a country or a state: its largest city, whose zone is `timeZone`, and the zones of all its cities. */
  region?: { city: string; timeZones: string[] };
}

type City = (typeof cityTimezones.cityMapping)[number];

const ZONES: [pattern: RegExp, name: string, timeZone: string][] = [
  [/^(?:utc|gmt|zulu|greenwich mean|(?:coordinated )?universal)$/, 'UTC', 'UTC'],
  [/^(?:eastern|east coast|e[sd]?t)$/, 'Eastern Time', 'America/New_York'],
  [/^(?:central|c[sd]?t)$/, 'Central Time', 'America/Chicago'],
  [/^(?:mountain|m[sd]?t)$/, 'Mountain Time', 'America/Denver'],
  [/^(?:pacific|west coast|p[sd]?t)$/, 'Pacific Time', 'America/Los_Angeles'],
  [/^(?:central european|ces?t)$/, 'Central European Time', 'Europe/Paris'],
  [/^hst$/, 'Hawaii', 'Pacific/Honolulu'],
  [/^jst$/, 'Japan', 'Asia/Tokyo'],
  [/^england$/, 'England', 'Europe/London'],
  [/^scotland$/, 'Scotland', 'Europe/London'],
  [/^wales$/, 'Wales', 'Europe/London'],
  // Each is also a state of the USA, so the answer says which was taken.
  [/^georgia$/, 'the country of Georgia', 'Asia/Tbilisi'],
  [/^(?:washington|washington dc|dc)$/, 'Washington, D.C.', 'America/New_York'],
];

const ALIASES = new Map(
  Object.entries({
    uk: 'united kingdom',
    britain: 'united kingdom',
    'great britain': 'united kingdom',
    us: 'united states of america',
    usa: 'united states of america',
    america: 'united states of america',
    'united states': 'united states of america',
    uae: 'united arab emirates',
    holland: 'netherlands',
    nyc: 'new york',
    'new york city': 'new york',
    manhattan: 'new york',
    la: 'los angeles',
    hollywood: 'los angeles',
    vegas: 'las vegas',
    'tel aviv': 'tel aviv yafo',
    czechia: 'czech republic',
    korea: 'south korea',
    copenhagen: 'kobenhavn',
  }),
);

const fold = (name: string): string =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}.,']/gu, '')
    .replace(/[\s-]+/g, ' ')
    .replace(/^saint /, 'st ');

const largestFirst = cityTimezones.cityMapping.filter((city) => city.timezone).sort((a, b) => b.pop - a.pop);

function indexBy(nameOf: (city: City) => string | undefined): Map<string, City[]> {
  const byName = new Map<string, City[]>();
  for (const city of largestFirst) {
    const name = nameOf(city);
    if (!name) continue;
    const key = fold(name);
    if (!byName.get(key)?.push(city)) byName.set(key, [city]);
  }
  return byName;
}

const countries = indexBy((city) => city.country);
const states = indexBy((city) => (['US', 'CA', 'AU'].includes(city.iso2) ? city.province : undefined));
const cities = indexBy((city) => city.city_ascii);

function region(members: City[] | undefined, field: 'country' | 'province'): Place | undefined {
  const largest = members?.[0];
  if (!largest) return undefined;
  const timeZones = [...new Set(members.map((city) => city.timezone))];
  const name = largest[field].replace(/^(?=United|Netherlands|Philippines)/, 'the ');
  return { name, timeZone: largest.timezone, region: { city: largest.city, timeZones } };
}

/** The largest city of that name, within the state or country that follows it, if one does. */
function city(name: string): Place | undefined {
  const words = name.split(' ');
  for (let length = words.length; length > 0; length--) {
    const namesakes = cities.get(words.slice(0, length).join(' ')) ?? [];
    const rest = words.slice(length).join(' ');
    const within = ALIASES.get(rest) ?? rest.replace(/^(?:england|scotland|wales)$/, 'united kingdom');
    const found = namesakes.find(
      ({ country, province, state_ansi }) =>
        !rest || [country, province, state_ansi].some((area) => area && [within, rest].includes(fold(area))),
    );
    if (!found) continue;
    const rival = namesakes.some((other) => other.timezone !== found.timezone && other.pop > found.pop / 20);
    const area = found.iso2 === 'US' ? found.province : found.country;
    return { name: rival ? `${found.city}, ${area}` : found.city, timeZone: found.timezone };
  }
  return undefined;
}

function ianaZone(text: string): Place | undefined {
  if (!/^[a-z]+\/[a-z_/-]+$/i.test(text)) return undefined;
  const timeZone = tryOr(() => new Intl.DateTimeFormat('en', { timeZone: text }).resolvedOptions().timeZone);
  return timeZone ? { name: timeZone.replace(/.*\//, '').replaceAll('_', ' '), timeZone } : undefined;
}

/** A city, state, country or time zone by its English or IANA name. This module is large: import it when needed. */
export function findPlace(text: string): Place | undefined {
  const folded = fold(text).replace(/^the /, '');
  const zoneWords = folded.replace(/(?: standard| daylight)?(?: time)?(?: ?zone)?$/, '');
  const zone = ZONES.find(([pattern]) => pattern.test(zoneWords));
  if (zone) return { name: zone[1], timeZone: zone[2] };

  const name = ALIASES.get(folded) ?? folded;
  return region(countries.get(name), 'country') ?? region(states.get(name), 'province') ?? city(name) ?? ianaZone(text);
}

const countriesByLanguage = new Map<string, Map<string, City[]>>();

/** A country by its name in a language, from the Unicode data that Node carries. */
export function countryIn(text: string, language: string): Place | undefined {
  let byName = countriesByLanguage.get(language);
  if (!byName) {
    const names = (['long', 'short'] as const).map(
      (style) => new Intl.DisplayNames(language, { type: 'region', style }),
    );
    const named = [...countries.values()].flatMap((members) =>
      names.map((all) => [fold(tryOr(() => all.of(members[0]?.iso2 ?? '')) ?? ''), members] as const),
    );
    byName = new Map(named.filter(([name]) => name));
    countriesByLanguage.set(language, byName);
  }
  return region(byName.get(fold(text)), 'country');
}
